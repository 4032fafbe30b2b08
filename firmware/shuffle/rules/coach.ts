import type { Work } from "../../pure/work.ts";
import type { Board, Direction } from "../solver/board.ts";
import { after, type Moves } from "../solver/moves.ts";
import { Planner } from "../solver/planner.ts";
import type { Tables } from "../solver/tables.ts";
import type { Deal } from "./deal.ts";

/** What may be spent, unasked, on the shortest solution for the rating. */
const RATING_BYTECODES = { shuffled: 10_000_000, scrambled: 30_000_000 };
const SWITCH_COST = 200;

/**
 * The solver's part in one game: the shortest way from the start, for the rating, and a way on for
 * each seat that is guided. It runs one search at a time, because a search takes much of the heap.
 */
export class Coach {
  /** Null for a seat that has asked for nothing. */
  readonly guides: (Planner | null)[] = [null, null];
  private readonly tables: Tables;
  private readonly deal: Deal;
  private readonly opening: Planner;
  /** For each seat, some way to the goal: its moves backwards, then the deal's solution. */
  private readonly waysBack: Moves[];
  private ratingBytecodesLeft: number;

  constructor(tables: Tables, deal: Deal) {
    this.tables = tables;
    this.deal = deal;
    this.opening = new Planner(tables, deal.board, deal.solution);
    this.waysBack = [deal.solution, deal.solution];
    this.ratingBytecodesLeft = RATING_BYTECODES[deal.walk === null ? "scrambled" : "shuffled"];
  }

  /** The length of the shortest solution known for the board that was dealt. */
  get shortestKnown(): number {
    return Math.min(this.opening.bestFromStart ?? Infinity, this.deal.solution.length);
  }

  get isProven(): boolean {
    return this.opening.startIsShortest;
  }

  get hasWork(): boolean {
    return this.mostUrgent() !== null;
  }

  /** Has a seat that will only ever follow the plan share the rating's search. */
  guideRival(seat: number): void {
    this.guides[seat] = this.opening;
  }

  /** Keeps a plan for the seat from now on. */
  guide(seat: number, board: Board): Planner {
    const wayBack = this.waysBack[seat];
    const untouched = wayBack === this.deal.solution && !this.guides.includes(this.opening);
    return (this.guides[seat] ??= new Planner(
      this.tables,
      board,
      (untouched && this.opening.plan) || wayBack,
    ));
  }

  moved(seat: number, direction: Direction): void {
    this.waysBack[seat] = after(this.waysBack[seat], direction);
    this.guides[seat]?.moved(direction);
  }

  /** The game is over, so only the rating is left to work on. */
  dismissGuides(): void {
    this.guides.fill(null);
  }

  /** Ends when `hasWork` is false. */
  *think(): Work<void> {
    for (let planner = this.mostUrgent(); planner; planner = this.mostUrgent()) {
      for (const cost of planner.improve()) {
        if (planner === this.opening) this.ratingBytecodesLeft -= cost;
        yield cost + SWITCH_COST;
        if (this.mostUrgent() !== planner) break;
      }
      yield SWITCH_COST;
    }
  }

  private mostUrgent(): Planner | null {
    const { guides, opening } = this;
    for (let seat = 0; seat < guides.length; seat++) {
      const guide = guides[seat];
      if (guide && guide !== opening && !guide.settled) return guide;
    }
    return opening.settled || this.ratingBytecodesLeft <= 0 ? null : opening;
  }
}
