// Drawings are of three kinds: pixels in one palette, a map of blocks, and layers of other drawings.

import type { Palette } from "./palettes.ts";
import { CLEAR, Raster } from "./raster.ts";
import { Definitions, expectForm, refuse, type Line, type Section } from "./source.ts";

const SMALLEST_BLOCK = 4;
const BLOCK_SIZES = [4, 8, 12];
const MOST_PALETTES = 16;
const LARGEST = { width: 320, height: 240 };

export interface Drawing {
  readonly raster: Raster;
  readonly palettes: ReadonlySet<Palette>;
  /** Paints it again in another palette. Only a drawing of pixels can be. */
  readonly swap?: (palette: Palette, user: Line) => Drawing;
  /** For a map: the name of the block in each square, with the line that holds the row. */
  readonly rows?: readonly { readonly line: Line; readonly blocks: readonly (string | null)[] }[];
}

interface Library {
  readonly palettes: Definitions<Palette>;
  readonly drawings: Definitions<Drawing>;
}

export function defineDrawings(palettes: Definitions<Palette>): Definitions<Drawing> {
  const drawings: Definitions<Drawing> = new Definitions("drawing", (section) =>
    readDrawing(section, { palettes, drawings }),
  );
  return drawings;
}

function readDrawing(section: Section, library: Library): Drawing {
  const { heading } = section;
  const [across, down, paletteName, blockSize] = expectForm(
    heading,
    /^\S+ \S+ (\d+)x(\d+) (?:pixels (\S+)|map (\d+)|layers)$/,
    `${heading.words[0]} NAME WIDTHxHEIGHT, then: pixels PALETTE, map BLOCK_SIZE or layers`,
  );
  const [width, height] = [Number(across), Number(down)];
  const block = blockSize ? Number(blockSize) : SMALLEST_BLOCK;
  if (!BLOCK_SIZES.includes(block)) refuse(heading, `a block's size is one of ${BLOCK_SIZES.join(", ")}`);
  if (width > LARGEST.width || height > LARGEST.height) refuse(heading, "it is larger than the screen");
  if (width * height === 0 || width % block !== 0 || height % block !== 0) {
    refuse(heading, `${width}x${height} is not a whole number of ${block}x${block} blocks`);
  }
  if (paletteName) return readPixels(section, width, height, library.palettes.get(paletteName, heading));
  const canvas = { raster: new Raster(width, height), palettes: new Set<Palette>() };
  return blockSize ? readMap(section, block, canvas, library) : readLayers(section, canvas, library);
}

function readGrid(heading: Line, lines: readonly Line[], columns: number, rows: number): string[] {
  if (lines.length !== rows) refuse(lines[rows] ?? heading, `expected ${rows} rows, found ${lines.length}`);
  return lines.map((line) => {
    const row = line.words.join(" ");
    if (row.length !== columns) refuse(line, `expected a row of ${columns}, found ${row.length}`);
    return row;
  });
}

function readPixels({ heading, body }: Section, width: number, height: number, own: Palette): Drawing {
  const rows = readGrid(heading, body, width, height);
  const paint = (palette: Palette, user?: Line): Drawing => ({
    raster: new Raster(width, height, (x, y) => {
      const key = rows[y][x];
      if (key === ".") return CLEAR;
      return palette.get(key) ?? refuse(user ?? body[y], `the palette has no colour "${key}"`);
    }),
    palettes: new Set([palette]),
    swap: paint,
  });
  return paint(own);
}

interface Canvas {
  readonly raster: Raster;
  readonly palettes: Set<Palette>;
}

function readMap({ heading, body }: Section, size: number, canvas: Canvas, library: Library): Drawing {
  const legend = new Map<string, { name: string; block: Drawing }>();
  for (const line of body.filter(({ words }) => words.length > 1)) {
    const [key, use] = expectForm(line, /^([^.]) = (.+)$/, "KEY = BLOCK [options]");
    const [name, ...options] = use.split(" ");
    const block = vary(name, options, line, library);
    const { width, height } = block.raster;
    if (width !== size || height !== size)
      refuse(line, `"${name}" is ${width}x${height}, not ${size}x${size}`);
    if (legend.has(key)) refuse(line, `"${key}" is given twice`);
    legend.set(key, { name, block });
  }
  const lines = body.filter(({ words }) => words.length === 1);
  const grid = readGrid(heading, lines, canvas.raster.width / size, canvas.raster.height / size);
  const rows = lines.map((line, y) => ({
    line,
    blocks: [...grid[y]].map((key, x) => {
      if (key === ".") return null;
      const { name, block } = legend.get(key) ?? refuse(line, `the legend has no block "${key}"`);
      lay(canvas, block, x * size, y * size, line);
      return name;
    }),
  }));
  return { ...canvas, rows };
}

function readLayers({ heading, body }: Section, canvas: Canvas, library: Library): Drawing {
  if (body.length === 0) refuse(heading, "it needs at least one layer");
  for (const line of body) {
    const [name, x, y, width, height, options] = expectForm(
      line,
      /^(\S+) (-?\d+),(-?\d+)(?: fill (\d{1,3})x(\d{1,3}))?(?: (.+))?$/,
      "DRAWING X,Y [fill WIDTHxHEIGHT] [options]",
    );
    const layer = vary(name, options?.split(" ") ?? [], line, library);
    const raster = width ? layer.raster.repeated(Number(width), Number(height)) : layer.raster;
    lay(canvas, { ...layer, raster }, Number(x), Number(y), line);
  }
  return canvas;
}

function lay(canvas: Canvas, { raster, palettes }: Drawing, x: number, y: number, line: Line): void {
  const { width, height } = canvas.raster;
  if (x >= width || y >= height || x + raster.width <= 0 || y + raster.height <= 0) {
    refuse(line, "it lies wholly outside the drawing");
  }
  for (const palette of palettes) canvas.palettes.add(palette);
  if (canvas.palettes.size > MOST_PALETTES) refuse(line, `a drawing uses at most ${MOST_PALETTES} palettes`);
  canvas.raster.draw(raster, x, y);
}

/** Applies a palette swap, then mirrors, flips and turns in the order given. */
function vary(name: string, options: readonly string[], line: Line, library: Library): Drawing {
  let drawing = library.drawings.get(name, line);
  const swapped = options[0] === "in" && options.length > 1;
  if (swapped) {
    const swap = drawing.swap ?? refuse(line, `"${name}" is not pixels, so its palette cannot be swapped`);
    drawing = swap(library.palettes.get(options[1], line), line);
  }
  let { raster } = drawing;
  for (const option of options.slice(swapped ? 2 : 0)) {
    if (option === "mirrored") raster = raster.mirrored();
    else if (option === "flipped") raster = raster.flipped();
    else if (option === "turned") raster = raster.turned();
    else refuse(line, `the options are "[in PALETTE] [mirrored] [flipped] [turned]", not "${option}"`);
  }
  return { raster, palettes: drawing.palettes };
}
