// The first solution: the top row and the left column go home a few tiles at a time, which leaves a
// smaller board, down to 3x3. Every move is read from a table, so nothing is searched.

import type { Work } from "../../pure/work.ts";
import { type Board, DIRECTIONS, neighbour, sizeOf } from "./board.ts";
import { rankOfEight, stageIndex, STAGES } from "./layout.ts";
import { extended, type Moves } from "./moves.ts";
import type { Tables } from "./tables.ts";

const MOVE_COST = 520;
const EIGHT_MOVE_COST = 900;
const BOARD_COST = 3000;

/** Some way to the goal, which is the shortest on 3x3. */
export function* solveInStages(tables: Tables, start: Board): Work<Moves> {
  let board = start.slice();
  let size = sizeOf(board);
  let hole = board.indexOf(0);
  let moves = "";

  function play(table: Uint8Array, index: number): void {
    const direction = DIRECTIONS[(table[index >> 2] >> ((index & 3) << 1)) & 3];
    const target = neighbour(size, hole, direction);
    board[hole] = board[target];
    board[target] = 0;
    hole = target;
    moves = extended(moves, direction);
  }

  while (size > 3) {
    for (const [stage, tiles] of STAGES[size].entries()) {
      const table = tables.stage(size, stage);
      while (tiles.some((tile) => board[tile - 1] !== tile)) {
        play(table, stageIndex(board, tiles, hole));
        yield MOVE_COST;
      }
    }
    board = innerBoard(board, size--);
    hole = board.indexOf(0);
    yield BOARD_COST;
  }

  const table = tables.eight();
  const goal = rankOfEight([1, 2, 3, 4, 5, 6, 7, 8, 0]);
  for (let rank = rankOfEight(board); rank !== goal; rank = rankOfEight(board)) {
    play(table, rank);
    yield EIGHT_MOVE_COST;
  }
  return moves;
}

/** The board without its top row and left column, which are home, numbered as a board of its own. */
function innerBoard(board: Board, size: number): number[] {
  return board
    .filter((_, cell) => cell > size && cell % size > 0)
    .map((tile) => tile && tile - size - Math.floor((tile - 1) / size));
}
