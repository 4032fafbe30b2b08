import type { Font, Mask } from "../../hal/types.ts";

export interface Glyph {
  readonly sx: number;
  readonly sy: number;
  readonly width: number;
  readonly height: number;
  readonly dx: number;
  readonly dy: number;
  readonly advance: number;
}

const SIGNATURE = 0x424d4603; // "BMF", version 3
const COMMON_BLOCK = 2;
const CHARACTERS_BLOCK = 4;
const CHARACTER_BYTES = 20;

/** A binary BMFont file, read as Poco reads it: with no kerning. */
export class BitmapFont implements Font {
  readonly height: number;
  readonly page: Mask;
  readonly #glyphs = new Map<number, Glyph>();

  constructor(metrics: ArrayBuffer, page: Mask) {
    const blocks = firstFourBlocks(new DataView(metrics));
    this.page = page;
    this.height = blocks[COMMON_BLOCK].getUint16(0, true);
    const characters = blocks[CHARACTERS_BLOCK];
    let previous = -1;
    for (let at = 0; at < characters.byteLength; at += CHARACTER_BYTES) {
      const code = characters.getUint32(at, true);
      if (code <= previous) throw new RangeError("Poco needs a font's characters in ascending order.");
      previous = code;
      const field = (offset: number): number => characters.getInt16(at + offset, true);
      const [sx, sy, width, height, dx, dy, advance] = [4, 6, 8, 10, 12, 14, 16].map(field);
      this.#glyphs.set(code, { sx, sy, width, height, dx, dy, advance });
    }
  }

  glyphsOf(text: string): Glyph[] {
    const glyphs: Glyph[] = [];
    for (const character of text) {
      const glyph = this.#glyphs.get(character.codePointAt(0) ?? 0);
      if (glyph) glyphs.push(glyph);
    }
    return glyphs;
  }
}

/** By block number. Poco wants all four, in order. */
function firstFourBlocks(file: DataView): DataView[] {
  if (file.getUint32(0) !== SIGNATURE)
    throw new RangeError("A font must be a binary BMFont file, version 3.");
  const blocks: DataView[] = [];
  for (let number = 1, at = 4; number <= CHARACTERS_BLOCK; number++) {
    if (file.getUint8(at) !== number) throw new RangeError(`The font lacks block ${number}.`);
    blocks[number] = new DataView(file.buffer, at + 5, file.getUint32(at + 1, true));
    at += 5 + blocks[number].byteLength;
  }
  return blocks;
}
