import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readArt, type Art } from "./art.ts";
import { readFonts, type Font } from "./fonts.ts";
import type { SourceFile } from "./source.ts";

export function loadArt(): Art {
  return readArt(filesIn(join("assets", "art"), ".art"));
}

export function loadFonts(): Font[] {
  return readFonts(filesIn(join("assets", "fonts"), ".font"));
}

function filesIn(folder: string, extension: string): SourceFile[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(folder, name), "utf8") }));
}
