import { EIGHT_FILE, stageFile, STAGES } from "../../firmware/shuffle/solver/layout.ts";
import { eightTable, stageTable } from "./routes.ts";

/** Every table of the solver, by its name in flash. */
export function makeTables(): Map<string, Uint8Array> {
  const files = new Map([[EIGHT_FILE, eightTable()]]);
  for (const size of [4, 5]) {
    for (const stage of STAGES[size].keys()) files.set(stageFile(size, stage), stageTable(size, stage));
  }
  return files;
}
