import type { Art } from "./art.ts";
import { Atlas, ATLAS_WIDTH } from "./atlas.ts";
import { encodeFont } from "./bmfont.ts";
import type { Font } from "./fonts.ts";

export interface Compiled {
  /** The files for flash, by name. */
  readonly flash: ReadonlyMap<string, Uint8Array>;
  /** The text of `#generated/art`. */
  readonly module: string;
}

export function compile(art: Art, fonts: readonly Font[]): Compiled {
  const sprites = [...art.sprites];
  const core = sprites.filter(([name]) => !art.pictures.has(name)).map(([, raster]) => raster);
  const atlas = new Atlas(
    [...core.filter((raster) => !raster.opaque), ...fonts.flatMap((font) => [...font.glyphs.values()])],
    core.filter((raster) => raster.opaque),
    sprites.filter(([name]) => art.pictures.has(name)).map(([, raster]) => raster),
  );
  return {
    flash: new Map([
      ["art-little-endian", atlas.encodePixels("little-endian")],
      ["art-big-endian", atlas.encodePixels("big-endian")],
      ["art-mask", atlas.encodeMask()],
      ...fonts.map((font) => [`font-${font.name}`, encodeFont(font, atlas)] as const),
    ]),
    module: writeModule(art, atlas),
  };
}

function writeModule(art: Art, atlas: Atlas): string {
  const sprites = [...art.sprites].map(([name, raster]) => {
    const { x, y, width, height } = atlas.placeOf(raster);
    return `  "${name}": { x: ${x}, y: ${y}, width: ${width}, height: ${height}, opaque: ${raster.opaque} },`;
  });
  const pictures = [...art.pictures].map(
    ([name, title]) => `  { name: ${JSON.stringify(title)}, sprite: SPRITES["${name}"] },`,
  );
  const schemes = art.schemes.map(({ name, colours }) => {
    const entries = [...colours].map(([key, colour]) => `  ${key}: 0x${colour.toString(16)},`);
    return `export const ${name} = {\n${entries.join("\n")}\n};`;
  });
  return `// Generated from assets/art. Edit the art, not this file.

export interface Sprite {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** False if it must be drawn through the mask. */
  readonly opaque: boolean;
}

export const ATLAS_WIDTH = ${ATLAS_WIDTH};
export const ATLAS_ROWS = ${atlas.raster.height};
/** The top rows of the atlas, which the mask covers. */
export const MASK_ROWS = ${atlas.maskRows};
/** The rows that hold everything but \`PICTURES\`. */
export const CORE_ROWS = ${atlas.coreRows};

export type SpriteName =
${[...art.sprites.keys()].map((name) => `  | "${name}"`).join("\n")};

export const SPRITES: Readonly<Record<SpriteName, Sprite>> = {
${sprites.join("\n")}
};

export const PICTURES: readonly { readonly name: string; readonly sprite: Sprite }[] = [
${pictures.join("\n")}
];

${schemes.join("\n\n")}
`;
}
