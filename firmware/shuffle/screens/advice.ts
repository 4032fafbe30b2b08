import { peopleIn } from "../rules/setup.ts";
import type { Planner } from "../solver/planner.ts";
import type { Match } from "./match.ts";
import { movesText } from "./words.ts";

/** What one helped player sees of the solver's plan: the moves left, and on request the tile to move. */
class SeatAdvice {
  private readonly match: Match;
  private readonly seat: number;
  private readonly guide: Planner;
  /** The trail when the hint was asked for: it lasts until the next move. */
  private hintedAt: string | null = null;
  private shownLength = -1;
  private shownShortest = false;

  constructor(match: Match, seat: number) {
    this.match = match;
    this.seat = seat;
    this.guide = match.coach.guide(seat, match.puzzle.seats[seat].board);
  }

  hint(): void {
    this.hintedAt = this.match.puzzle.seats[this.seat].trail;
  }

  update(): void {
    const { match, seat, guide } = this;
    const length = guide.plan?.length ?? 0;
    const { shortest } = guide;
    if (length !== this.shownLength || shortest !== this.shownShortest) {
      this.shownLength = length;
      this.shownShortest = shortest;
      match.captions[seat].set(`${shortest ? "Shortest:" : "Solvable in"} ${movesText(length)}`);
    }
    if (this.hintedAt === null) return;
    const view = match.views[seat];
    if (this.hintedAt !== match.puzzle.seats[seat].trail) this.hintedAt = null;
    else if (view.isStill) view.setMark(guide.hint);
  }

  facts(): Record<string, unknown> {
    const { plan, shortest, hint } = this.guide;
    return { movesToGo: plan?.length, shortest, hint: this.hintedAt === null ? null : hint };
  }
}

/** Help for everybody who is playing, so that a race stays fair. From its making, the game counts as helped. */
export class Advice {
  private readonly seats: readonly SeatAdvice[];

  constructor(match: Match) {
    match.act({ type: "help" });
    this.seats = peopleIn(match.puzzle.setup).map((seat) => new SeatAdvice(match, seat));
    match.think();
  }

  hint(): void {
    for (const seat of this.seats) seat.hint();
  }

  update(): void {
    const { seats } = this;
    for (let index = 0; index < seats.length; index++) seats[index].update();
  }

  facts(): Record<string, unknown>[] {
    return this.seats.map((seat) => seat.facts());
  }
}
