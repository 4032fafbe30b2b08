import { describe, inject } from "vitest";
import type { Facility } from "./facilities.ts";

/** A suite that is skipped where the machine lacks something. `npm test` then says so, and fails in CI. */
export function describeWith(facility: Facility, name: string, body: () => void) {
  describe.skipIf(inject("missing").includes(facility))(name, body);
}
