import { hardware, type Hardware } from "../hardware.ts";
import Time from "./time.ts";

interface Repeater {
  readonly owner: Hardware;
  readonly callback: () => void;
  readonly interval: number;
  left: number;
}

let repeaters: Repeater[] = [];

export default {
  repeat(callback: () => void, interval: number) {
    repeaters.push({ owner: hardware(), callback, interval, left: interval });
  },
  delay(milliseconds: number) {
    Time.ticks = (Time.ticks + milliseconds) | 0;
  },
};

/** Lets time pass, and fires the timers of the board that is connected now. */
export function advance(milliseconds: number) {
  repeaters = repeaters.filter(({ owner }) => owner === hardware());
  Time.ticks = (Time.ticks + milliseconds) | 0;
  for (const repeater of repeaters) {
    for (repeater.left -= milliseconds; repeater.left <= 0; repeater.left += repeater.interval)
      repeater.callback();
  }
}
