import type { Colour } from "../../../hal/types.ts";
import type { Painter } from "../../drawing/painter.ts";

export const DIGIT_WIDTH = 18;
export const DIGIT_HEIGHT = 31;

/** Bits 0 to 6 are the usual segments a to g: clockwise from the top, then the middle. */
const DIGITS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const SEGMENT_X = [2, 15, 15, 2, 0, 0, 2];
const SEGMENT_Y = [0, 2, 16, 28, 16, 2, 14];
const LEVEL_SEGMENTS = 0x49;

/** Unlit segments show faintly, as on a real display. */
export function drawDigit(
  paint: Painter,
  digit: number,
  x: number,
  y: number,
  lit: Colour,
  unlit: Colour,
): void {
  const { display } = paint;
  const segments = DIGITS[digit];
  for (let index = 0; index < 7; index++) {
    const colour = (segments >> index) & 1 ? lit : unlit;
    const left = x + SEGMENT_X[index];
    const top = y + SEGMENT_Y[index];
    // A bar, and a longer line through it that points its ends.
    if ((LEVEL_SEGMENTS >> index) & 1) {
      display.fill(colour, left + 1, top, 12, 3);
      display.fill(colour, left, top + 1, 14, 1);
    } else {
      display.fill(colour, left, top + 1, 3, 11);
      display.fill(colour, left + 1, top, 1, 13);
    }
  }
}
