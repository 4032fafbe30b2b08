// What the speed test times.

import { SCREEN_WIDTH } from "../../../hal/types.ts";
import { rect, type Rect, SCREEN } from "../../drawing/rect.ts";
import type { System } from "../../system/system.ts";

/** What one call of `churn` costs on XS. A test holds it to the count. */
export const CHURN_BYTECODES = 40_000;
const CHURN_ROUNDS = 597;
const CONTROL_READS = 10;
/** The most pixels that a frame of an animation may send. */
const ANIMATION = rect((SCREEN_WIDTH - 200) / 2, 70, 200, 100);

export interface Trial {
  readonly label: string;
  /** What the budgets assume. */
  readonly plannedMs: number | null;
  /** Gives how many times it did the thing. `redraw` draws the scene there, at once. */
  run(system: System, redraw: (area: Rect) => void): number;
}

export const TRIALS: readonly Trial[] = [
  { label: "40,000 bytecodes", plannedMs: 20, run: churn },
  { label: "Drawing the whole screen", plannedMs: 31, run: (_, redraw) => once(redraw, SCREEN) },
  { label: "Drawing 20,000 pixels", plannedMs: 8, run: (_, redraw) => once(redraw, ANIMATION) },
  {
    label: "Reading the controls",
    plannedMs: null,
    run({ hal }) {
      for (let read = 0; read < CONTROL_READS; read++) hal.input.read();
      return CONTROL_READS;
    },
  },
];

function once(redraw: (area: Rect) => void, area: Rect): number {
  redraw(area);
  return 1;
}

/** The games' usual mixture: calls, fields, typed arrays and arithmetic. */
export function churn(): number {
  const state = { total: 0, cells: new Uint8Array(16) };
  for (let round = 0; round < CHURN_ROUNDS; round++) {
    state.cells[round & 15] = state.total;
    state.total = mix(state.total, state.cells[(round * 7) & 15]);
  }
  return 1;
}

function mix(total: number, cell: number): number {
  return cell > 127 ? (total ^ cell) + 1 : (total + cell) ^ 1;
}
