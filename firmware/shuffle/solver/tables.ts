import { EIGHT_FILE, stageFile } from "./layout.ts";

/** Views of the tables in flash, made when a search asks for them. */
export interface Tables {
  eight(): Uint8Array;
  stage(size: number, stage: number): Uint8Array;
}

export function loadTables(read: (name: string) => ArrayBuffer): Tables {
  return {
    eight: () => new Uint8Array(read(EIGHT_FILE)),
    stage: (size, stage) => new Uint8Array(read(stageFile(size, stage))),
  };
}
