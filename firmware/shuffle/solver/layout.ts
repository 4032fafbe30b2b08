// What the tables in flash hold and how they are indexed. The solver and the build both read it here.

import type { Board } from "./board.ts";

/** For each size, the tiles that go home together. The last two of a row or column cannot go singly. */
export const STAGES: Readonly<Record<number, readonly (readonly number[])[]>> = {
  4: [[1, 2], [3, 4], [5], [9, 13]],
  5: [[1, 2], [3], [4, 5], [6, 11], [16, 21]],
};

export const EIGHT_FILE = "eight";
export const EIGHT_BOARDS = 181_440;

export function stageFile(size: number, stage: number): string {
  return `stage-${size}-${stage}`;
}

/** The cells of the hole and of `tiles`, as the digits of one number. */
export function stageIndex(board: Board, tiles: readonly number[], hole: number): number {
  let index = hole;
  for (const tile of tiles) index = index * board.length + board.indexOf(tile);
  return index;
}

/** Numbers the solvable 3x3 boards from 0. The order of the last two tiles follows from the rest. */
export function rankOfEight(board: Board): number {
  let rank = board.indexOf(0);
  // Digit `tile`, of four bits, counts the smaller tiles that are not yet placed.
  let smaller = 0x76543210;
  for (let cell = 0, left = 8; left > 2; cell++) {
    if (board[cell] === 0) continue;
    const shift = (board[cell] - 1) << 2;
    rank = rank * left-- + ((smaller >> shift) & 7);
    smaller -= 0x11111110 << shift;
  }
  return rank;
}
