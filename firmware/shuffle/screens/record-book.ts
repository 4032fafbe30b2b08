import type { JsonFile } from "../../system/json-file.ts";
import type { System } from "../../system/system.ts";
import type { Puzzle } from "../rules/puzzle.ts";
import { type Best, bestOf, type Broken, type Records, recordsAfter } from "../rules/records.ts";
import type { Setup } from "../rules/setup.ts";

export class RecordBook {
  private readonly file: JsonFile;
  private records: Records;

  constructor(system: System) {
    this.file = system.jsonFile({ name: "records", version: 1, title: "records" });
    this.records = this.file.load();
  }

  bestOf(setup: Setup): Best | null {
    return bestOf(this.records, setup);
  }

  /** Enters a finished game, and saves if it broke a record. That can take much of a frame. */
  enter(puzzle: Puzzle): Broken | null {
    const broken = recordsAfter(this.records, puzzle);
    if (broken) this.file.save((this.records = broken.records));
    return broken;
  }
}
