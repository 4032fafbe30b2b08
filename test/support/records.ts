import { DIFFICULTIES, MODES, SIZES } from "../../firmware/shuffle/rules/setup.ts";
import { asciiBytes } from "../../firmware/system/ascii.ts";
import { SaveFile } from "../../firmware/system/save-file.ts";
import { NvsStorage } from "../../sim/hal/nvs-storage.ts";

/** A long and slow record for every mode, size and difficulty. */
export const POOR_RECORDS = Object.fromEntries(
  MODES.flatMap((mode) =>
    SIZES.flatMap((size) => DIFFICULTIES.map((level) => [`${mode}-${size}-${level}`, [9999, 9_999_999]])),
  ),
);

/** Storage that holds Grid Shuffle's records. */
export function storedRecords(records: unknown = POOR_RECORDS, version = 1) {
  const storage = new NvsStorage();
  new SaveFile(storage, "records", version).save(asciiBytes(JSON.stringify(records)));
  return storage;
}
