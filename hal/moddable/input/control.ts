import { AXIS_RANGE, type Levels } from "../../types.ts";

/** Adds what one piece of hardware reads to levels that start each frame at rest. Never throws. */
export type Control = (levels: Levels) => void;

/** Maps a converter's 0 to `fullScale` onto an axis. */
export function toAxis(reading: number, fullScale: number): number {
  return Math.round((2 * AXIS_RANGE * reading) / fullScale) - AXIS_RANGE;
}
