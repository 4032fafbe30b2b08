import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../types.ts";
import { Chip } from "../chip.ts";
import type { I2CBus } from "../parts.ts";
import type { Control } from "./control.ts";

const FT6336 = 0x38;
/** The number of fingers, then the first one's x and y in 12 bits each. */
const TOUCH_REPORT = 0x02;
const MOST_FINGERS = 2;

export function touchScreen(bus: I2CBus): Control {
  const chip = new Chip(bus, FT6336);
  const report = new Uint8Array(5);
  return (levels) => {
    if (!chip.poll(TOUCH_REPORT, report)) return;
    // The count is 15 until the chip has finished starting.
    const fingers = report[0] & 0x0f;
    if (fingers === 0 || fingers > MOST_FINGERS) return;
    levels.touching = true;
    // The glass is a little larger than the picture.
    levels.touchX = Math.min(((report[1] & 0x0f) << 8) | report[2], SCREEN_WIDTH - 1);
    levels.touchY = Math.min(((report[3] & 0x0f) << 8) | report[4], SCREEN_HEIGHT - 1);
  };
}
