import type { Work } from "../../pure/work.ts";
import { type Board, type Direction, slide } from "./board.ts";
import { after, extended, type Moves } from "./moves.ts";
import { solveInStages } from "./stages.ts";
import type { Tables } from "./tables.ts";

/** Keeps a way to the goal for one game, and shortens it when given time. */
export class Planner {
  /** From where the player is now. Null until the first few slices of `improve` have run. */
  plan: Moves | null = null;
  /** Whether `plan` is proven shortest. */
  shortest = false;
  /** The length of the shortest solution known for the starting board. */
  bestFromStart: number | null = null;
  startIsShortest = false;
  /** Whether `improve` has nothing left to try. */
  settled = false;

  readonly #tables: Tables;
  #board: Board;
  #played: Moves = "";
  #sinceSearchBegan: Moves = "";

  constructor(tables: Tables, board: Board) {
    this.#tables = tables;
    this.#board = board;
  }

  get hint(): Direction | null {
    return this.plan ? (this.plan[0] as Direction) : null;
  }

  moved(direction: Direction): void {
    const board = slide(this.#board, direction);
    if (!board) return;
    this.#board = board;
    this.#played = extended(this.#played, direction);
    this.#sinceSearchBegan = extended(this.#sinceSearchBegan, direction);
    if (direction !== this.hint) this.shortest = this.settled = false;
    if (this.plan !== null) this.plan = after(this.plan, direction);
  }

  *improve(): Work<void> {
    while (!this.settled) {
      this.#sinceSearchBegan = "";
      let plan = yield* solveInStages(this.#tables, this.#board);
      for (const direction of this.#sinceSearchBegan) plan = after(plan, direction as Direction);
      if (this.plan === null || plan.length < this.plan.length) this.plan = plan;
      this.bestFromStart = Math.min(this.bestFromStart ?? Infinity, this.#played.length + this.plan.length);
      this.settled = this.#sinceSearchBegan === "";
      this.shortest = this.settled && this.#board.length === 9;
      if (this.shortest && this.#played === "") this.startIsShortest = true;
    }
  }
}
