// Plays Grid Shuffle on a test console.

import { finish } from "../../firmware/pure/work.ts";
import { deal, type Deal } from "../../firmware/shuffle/rules/deal.ts";
import { DIFFICULTIES, OPPONENTS, type Setup } from "../../firmware/shuffle/rules/setup.ts";
import { seeded } from "../../firmware/pure/random.ts";
import {
  type Board,
  type Direction,
  DIRECTIONS,
  opposite,
  slide,
} from "../../firmware/shuffle/solver/board.ts";
import { Planner } from "../../firmware/shuffle/solver/planner.ts";
import { loadTables } from "../../firmware/shuffle/solver/tables.ts";
import { MODES, SIZES } from "../../firmware/shuffle/rules/setup.ts";
import { builtFlash } from "../../sim/headless/built-flash.ts";
import type { Driver } from "./driver.ts";

const STICK = { U: "up", D: "down", L: "left", R: "right" } as const;
const BUTTONS = { U: "up2", D: "down2", L: "left2", R: "right2" } as const;

export const tables = loadTables((name) => builtFlash().read(name));

export function dealt(setup: Setup, seed: number): Deal {
  return finish(deal(setup, tables, seeded(seed)));
}

/** A good solution, within about a million of XS's bytecodes. */
export function solution(board: Board) {
  const planner = new Planner(tables, board);
  let spent = 0;
  for (const cost of planner.improve()) if ((spent += cost) > 1_000_000 && planner.plan !== null) break;
  return [...planner.plan!] as Direction[];
}

/** A move and the move that takes it back, which leave the board as it was. */
export function thereAndBack(board: Board) {
  const direction = DIRECTIONS.find((way) => slide(board, way))!;
  return [direction, opposite(direction)];
}

export function keysFor(moves: readonly Direction[], seat = 0) {
  return moves.map((move) => (seat === 0 ? STICK : BUTTONS)[move]);
}

export function solve(driver: Driver, seat = 0) {
  driver.press(...keysFor(solution(driver.state().boards[seat]), seat));
}

/** From the menu, through the difficulty step and the camera, to the end of the shuffle. */
export function beginFromMenu(driver: Driver, setup: Partial<Setup>) {
  const steer = (key: "down" | "right", field: keyof Setup, options: readonly unknown[]) => {
    if (setup[field] === undefined) return;
    const steps = options.indexOf(setup[field]) - options.indexOf(driver.state()[field]) + options.length;
    driver.press(...Array(steps % options.length).fill(key));
  };
  steer("down", "mode", MODES);
  steer("right", "size", SIZES);
  driver.press("ok");
  steer("down", "difficulty", DIFFICULTIES);
  steer("right", "opponent", OPPONENTS);
  driver.press("ok", "ok");
  return driver.waitFor("shuffle/playing");
}

/** Moves the cursor of a menu, or of the result screen, to a choice and takes it. */
export function choose(driver: Driver, label: string) {
  const { choices, selected } = driver.waitFor((state) => state.choices?.includes(label));
  const steps = (choices.indexOf(label) - choices.indexOf(selected) + choices.length) % choices.length;
  driver.press(...Array(steps).fill("down"), "ok");
}
