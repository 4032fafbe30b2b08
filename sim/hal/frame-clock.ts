import type { Clock } from "../../hal/types.ts";

export const FRAME_RATE = 60;

/** Time as a count of frames, so that the same input always gives the same run. */
export class FrameClock implements Clock {
  frames = 0;

  now(): number {
    return millisecondsAt(this.frames);
  }
}

export function millisecondsAt(frame: number): number {
  return Math.floor((frame * 1000) / FRAME_RATE);
}
