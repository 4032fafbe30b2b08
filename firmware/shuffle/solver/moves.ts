import { type Direction, opposite } from "./board.ts";

/** A run of directions, such as "ULDR". */
export type Moves = string;

/** What is left of a way to the goal once `direction` has been played, whether or not it was the first step. */
export function after(moves: Moves, direction: Direction): Moves {
  return moves[0] === direction ? moves.slice(1) : opposite(direction) + moves;
}

/** `moves` and then `direction`, which cancels the last move if it undoes it. */
export function extended(moves: Moves, direction: Direction): Moves {
  return moves[moves.length - 1] === opposite(direction) ? moves.slice(0, -1) : moves + direction;
}
