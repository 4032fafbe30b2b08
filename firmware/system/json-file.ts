import type { Storage } from "../../hal/types.ts";
import { isRecord, parseJson } from "../pure/json.ts";
import { SaveFile } from "./save-file.ts";
import { loadTrouble, saveTrouble } from "./save-trouble.ts";

export interface JsonFileOptions {
  /** At most 13 characters of `a-z`, `0-9` and `-`. */
  readonly name: string;
  readonly version: number;
  /** What the player calls it, such as "records". */
  readonly title: string;
}

/** A small object kept in storage. Trouble is reported to the player, and never thrown. */
export class JsonFile {
  private readonly file: SaveFile;
  private readonly title: string;
  private readonly report: (message: string) => void;

  constructor(storage: Storage, report: (message: string) => void, options: JsonFileOptions) {
    this.file = new SaveFile(storage, options.name, options.version);
    this.title = options.title;
    this.report = report;
  }

  /** Empty when nothing can be had. The caller checks each field that it uses. */
  load(): Record<string, unknown> {
    const loaded = this.file.load();
    if (loaded.status === "missing") return {};
    const value = loaded.status === "loaded" ? parseJson(textOf(loaded.payload)) : null;
    if (isRecord(value)) return value;
    this.report(loadTrouble(loaded.status === "newer" ? "newer" : "damaged", this.title));
    return {};
  }

  save(value: object): void {
    const saved = this.file.save(jsonBytes(value));
    if (saved !== "saved") this.report(saveTrouble(saved, this.title));
  }

  erase(): void {
    this.file.erase();
  }
}

/** JSON with everything outside ASCII escaped, so that a character is a byte. */
export function jsonBytes(value: object): Uint8Array {
  return asciiBytes(JSON.stringify(value));
}

function asciiBytes(json: string): Uint8Array {
  const bytes = new Uint8Array(json.length);
  for (let index = 0, count = bytes.length; index < count; index++) {
    const code = json.charCodeAt(index);
    if (code > 0x7f) return asciiBytes(json.split("").map(escaped).join(""));
    bytes[index] = code;
  }
  return bytes;
}

function escaped(character: string): string {
  const code = character.charCodeAt(0);
  return code > 0x7f ? "\\u" + code.toString(16).padStart(4, "0") : character;
}

export function textOf(bytes: Uint8Array): string {
  // Arguments go on XS's small stack, so only a few at a time.
  const PIECE = 32;
  let text = "";
  for (let start = 0; start < bytes.length; start += PIECE) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + PIECE));
  }
  return text;
}
