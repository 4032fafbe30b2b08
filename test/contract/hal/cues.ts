import type { Colour, Hal, SwitchName } from "../../../hal/types.ts";

/** What a check asks of the world outside the HAL. */
export type Cue =
  | { hold: SwitchName[] }
  | { finger: [x: number, y: number] | null }
  | { waitMs: number }
  | { camera: "test-card" | "unplugged" }
  | { screenShows: Colour[][]; x: number; y: number }
  | { soundsHeard: number };

/** It uses nothing but the language, so it runs wherever a HAL does: on Node, on XS and in a page. */
export type Check = (hal: Hal) => Iterable<Cue>;

/** The quarters of the test card, in reading order. None reads the same with its bytes swapped. */
export const TEST_CARD = [0xf800, 0x07e0, 0x001f, 0xffe0];

export function same(actual: unknown, expected: unknown, what: string) {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(`${what}: got ${got}, expected ${wanted}`);
}

export function throws(action: () => unknown, what: string) {
  try {
    action();
  } catch {
    return;
  }
  throw new Error(`${what} did not throw`);
}
