import type { Work } from "../../pure/work.ts";
import { type Board, DIRECTIONS, sizeOf, slide } from "./board.ts";
import type { Tables } from "./tables.ts";

/** Whether some solution has at most `moves` moves. */
export function* solvableWithin(_tables: Tables, start: Board, moves: number): Work<boolean> {
  const open = [{ board: start, left: moves, back: -1 }];
  for (let node = open.pop(); node; node = open.pop()) {
    const distance = manhattan(node.board);
    if (distance === 0) return true;
    yield 3000;
    if (distance > node.left) continue;
    for (let way = 0; way < 4; way++) {
      const board = way === node.back ? null : slide(node.board, DIRECTIONS[way]);
      if (board) open.push({ board, left: node.left - 1, back: way ^ 1 });
    }
  }
  return false;
}

function manhattan(board: Board): number {
  const size = sizeOf(board);
  let sum = 0;
  board.forEach((tile, cell) => {
    if (tile === 0) return;
    sum += Math.abs(((tile - 1) % size) - (cell % size));
    sum += Math.abs(Math.floor((tile - 1) / size) - Math.floor(cell / size));
  });
  return sum;
}
