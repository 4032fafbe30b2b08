import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { SourceFile } from "./source.ts";

export function artFiles(): SourceFile[] {
  return filesIn(join("assets", "art"), ".art");
}

export function fontFiles(): SourceFile[] {
  return filesIn(join("assets", "fonts"), ".font");
}

/** Hidden files are the locks and backups of editors. */
function filesIn(folder: string, extension: string): SourceFile[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension) && !basename(name).startsWith("."))
    .sort()
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(folder, name), "utf8") }));
}
