import { readArt } from "./art.ts";
import { checkBoard } from "./check-board.ts";
import { compile, type Compiled } from "./compile.ts";
import { artFiles, fontFiles } from "./files.ts";
import { readFonts } from "./fonts.ts";

export function buildArt(): Compiled {
  const art = readArt(artFiles());
  checkBoard(art);
  return compile(art, readFonts(fontFiles()));
}
