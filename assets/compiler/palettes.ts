import { Definitions, expectForm, refuse, type Line, type Section } from "./source.ts";

/** Four bits a pixel, less the index that is clear. */
export const PALETTE_COLOURS = 15;

/** From the character that stands for a colour in drawings, to RGB565. */
export type Palette = ReadonlyMap<string, number>;

export function definePalettes(): Definitions<Palette> {
  const palettes: Definitions<Palette> = new Definitions("palette", ({ heading, body }) => {
    const [base] = expectForm(heading, /^palette \S+(?: from (\S+))?$/, "palette NAME [from PALETTE]");
    const palette = new Map(base ? palettes.get(base, heading) : []);
    for (const { line, key, colour } of readColours(body)) {
      if (!/^[A-Za-z0-9]$/.test(key)) refuse(line, `a colour's key is one letter or digit, not "${key}"`);
      if (base && !palette.has(key)) refuse(line, `the palette "${base}" has no "${key}" to swap`);
      palette.set(key, colour);
      if (palette.size > PALETTE_COLOURS) refuse(line, `a palette holds at most ${PALETTE_COLOURS} colours`);
    }
    if (palette.size === 0) refuse(heading, "a palette needs a colour");
    return palette;
  });
  return palettes;
}

/** Named colours that the firmware imports. */
export interface Scheme {
  readonly name: string;
  readonly colours: ReadonlyMap<string, number>;
}

export function readScheme({ heading, body }: Section): Scheme {
  const [name] = expectForm(heading, /^scheme ((?:[A-Z]+_)*COLOURS(?:_[A-Z]+)*)$/, "scheme NAME_OF_COLOURS");
  const colours = new Map<string, number>();
  for (const { line, key, colour } of readColours(body)) {
    if (!/^[a-z][A-Za-z]*$/.test(key)) refuse(line, `a colour's name is in camelCase, not "${key}"`);
    colours.set(key, colour);
  }
  return { name, colours };
}

function readColours(lines: readonly Line[]): { line: Line; key: string; colour: number }[] {
  return lines.map((line, index) => {
    const [key, hex] = expectForm(line, /^(\S+) ([0-9a-fA-F]{6})(?: .*)?$/, "KEY RRGGBB [remark]");
    if (lines.findIndex((other) => other.words[0] === key) < index) refuse(line, `"${key}" is given twice`);
    return { line, key, colour: toRgb565(parseInt(hex, 16)) };
  });
}

function toRgb565(rgb: number): number {
  const level = (shift: number, most: number): number => Math.round((((rgb >> shift) & 0xff) * most) / 0xff);
  return (level(16, 31) << 11) | (level(8, 63) << 5) | level(0, 31);
}
