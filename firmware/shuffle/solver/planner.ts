import type { Work } from "../../pure/work.ts";
import { type Board, type Direction, isSolved, slide } from "./board.ts";
import { after, extended, joined, type Moves } from "./moves.ts";
import { type Findings, isProven, PATIENCE, search } from "./search.ts";
import type { Tables } from "./tables.ts";

/**
 * A search goes on while the player stays near the board that it began on. The more it may save, the
 * further the player may go, since going back to that board can still pay.
 */
const LEAST_LEASH = 6;
const MOST_LEASH = 30;

// Bytecodes on XS, on the high side.
const SLICE_COST = 130;
const START_COST = 600;
const ADOPT_COST = 850;
const JOIN_COST = 50;

/**
 * Keeps a way to the goal for one game, and shortens it when given time. A plan gives way only to a shorter
 * one, and a hint that is followed takes one move off it, so hints always end at the goal.
 */
export class Planner {
  readonly #tables: Tables;
  readonly #patience: number;
  #board: Board;
  /** What is known of the player's board. */
  readonly #here: Findings;
  #bestFromStart: number | null = null;
  #atLeastFromStart = 0;
  #outOfIdeas = false;
  /** The way from the starting board, without the moves that were taken back. */
  #played: Moves = "";
  /** The way back to the board that the search began on. */
  #back: Moves = "";

  /**
   * `board` must be solvable, and `known` a solution of it, if there is one to start from.
   * `patience` is the bytecodes to give to a last try at a proof.
   */
  constructor(tables: Tables, board: Board, known: Moves | null = null, patience = PATIENCE) {
    this.#here = { plan: known, atLeast: 0, rounds: 0 };
    this.#tables = tables;
    this.#patience = patience;
    this.#board = board.slice();
    this.#review();
  }

  /** From where the player is now. With none known, null until the first slices of `improve` have run. */
  get plan(): Moves | null {
    return this.#here.plan;
  }

  get hint(): Direction | null {
    return this.plan ? (this.plan[0] as Direction) : null;
  }

  /** Whether `plan` is proven shortest. */
  get shortest(): boolean {
    return isProven(this.#here);
  }

  /** The length of the shortest solution known for the starting board, the player's own included. */
  get bestFromStart(): number | null {
    return this.#bestFromStart;
  }

  get startIsShortest(): boolean {
    return this.#bestFromStart === this.#atLeastFromStart;
  }

  /** Whether `improve` has nothing left to try. A move may give it more. */
  get settled(): boolean {
    return this.#outOfIdeas || this.shortest;
  }

  /** Mends the plan. It may be called between any two slices of `improve`. A move off the edge is ignored. */
  moved(direction: Direction): void {
    const board = slide(this.#board, direction);
    if (board === null) return;
    const here = this.#here;
    this.#board = board;
    this.#played = extended(this.#played, direction);
    this.#back = after(this.#back, direction);
    this.#outOfIdeas = false;
    if (here.plan !== null) here.plan = after(here.plan, direction);
    here.atLeast--;
    here.rounds = 0;
    this.#review();
  }

  /** Works until `settled`. Dropping it frees its memory and loses only the round under way. Run one at a time. */
  *improve(): Work<void> {
    while (!this.settled) {
      const found = { ...this.#here };
      const playedBefore = this.#played.length;
      const work = search(this.#tables, this.#board, found, this.#patience);
      let { plan, atLeast, rounds } = found;
      let leash = leashFor(found);
      this.#back = "";
      yield START_COST;

      for (let step; !step?.done && !this.shortest && this.#back.length <= leash;) {
        step = work.next();
        yield SLICE_COST + (step.value ?? START_COST);
        if (found.plan === plan && found.atLeast === atLeast && found.rounds === rounds) continue;
        ({ plan, atLeast, rounds } = found);
        leash = leashFor(found);
        this.#adopt(found, playedBefore);
        yield ADOPT_COST + JOIN_COST * Math.min(this.#back.length, MOST_LEASH);
      }
      this.#outOfIdeas = this.#back === "";
    }
  }

  /** Carries what a search has found over to the player's board and to the starting board. */
  #adopt(found: Findings, playedBefore: number): void {
    const here = this.#here;
    here.atLeast = Math.max(here.atLeast, found.atLeast - this.#back.length);
    this.#atLeastFromStart = Math.max(this.#atLeastFromStart, found.atLeast - playedBefore);
    if (this.#back === "") here.rounds = found.rounds;
    if (found.plan === null) return;
    const plan = joined(this.#back, found.plan);
    if (here.plan === null || plan.length < here.plan.length) here.plan = plan;
    this.#noteFromStart(playedBefore + found.plan.length);
    this.#review();
  }

  #review(): void {
    const here = this.#here;
    if (isSolved(this.#board)) here.plan = "";
    here.atLeast = Math.max(0, here.atLeast, this.#atLeastFromStart - this.#played.length);
    if (here.plan !== null) this.#noteFromStart(this.#played.length + here.plan.length);
  }

  #noteFromStart(length: number): void {
    this.#bestFromStart = Math.min(this.#bestFromStart ?? length, length);
  }
}

function leashFor({ plan, atLeast }: Findings): number {
  // The first plan is always waited for, however fast the player moves.
  if (plan === null) return Infinity;
  return Math.max(LEAST_LEASH, Math.min(MOST_LEASH, (plan.length - atLeast) >> 2));
}
