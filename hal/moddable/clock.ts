import Time from "time";
import type { Clock } from "../types.ts";

/** `Time.ticks` is a 32-bit count that turns negative after 25 days, so only its differences are used. */
export function createClock(): Clock {
  let lastTicks = Time.ticks;
  let elapsed = 0;
  return {
    now() {
      const ticks = Time.ticks;
      elapsed += (ticks - lastTicks) >>> 0;
      lastTicks = ticks;
      return elapsed;
    },
  };
}
