import { createHal } from "main";
import config from "mc/config";
import { chooseParts } from "../../../hal/moddable/parts.ts";
import { SCREEN_WIDTH } from "../../../hal/types.ts";
import { same } from "../../contract/hal/cues.ts";
import { DISPLAY_CHECKS } from "../../contract/hal/display-checks.ts";
import { Circuit } from "../../moddable/circuit.ts";

/** Runs those checks of the HAL's contract, and gives the failures. */
export function displayContract(names: string[], done: (found: unknown) => void) {
  const { hardware, parts } = new Circuit(chooseParts(config));
  const hal = createHal(parts, () => null);
  const failures = names.flatMap((name) => {
    try {
      for (const cue of DISPLAY_CHECKS[name](hal)) {
        if (!("screenShows" in cue)) throw new Error("Only the screen can be looked at here.");
        const colourAt = (x: number, y: number) =>
          hardware.colourAt((cue.y + y) * SCREEN_WIDTH + cue.x + x, hal.display.byteOrder);
        same(
          cue.screenShows.map((row, y) => row.map((_, x) => colourAt(x, y))),
          cue.screenShows,
          "the screen",
        );
      }
      return [];
    } catch (error) {
      return [`${name}: ${error}`];
    }
  });
  done(failures);
}
