import { RIVAL_SEAT } from "../rules/setup.ts";
import type { Match } from "./match.ts";

/** The computer in a race: it follows the solver's plan at a steady pace, by the same moves as a person. */
export class Rival {
  private readonly match: Match;
  private readonly paceMs: number;
  private dueAtMs: number;

  constructor(match: Match, paceMs: number) {
    this.match = match;
    this.paceMs = this.dueAtMs = paceMs;
    match.coach.guideRival(RIVAL_SEAT);
  }

  update(): void {
    const { match } = this;
    if (match.puzzle.elapsedMs < this.dueAtMs) return;
    const direction = match.coach.guides[RIVAL_SEAT]?.hint;
    if (direction) match.act({ type: "move", seat: RIVAL_SEAT, direction });
    this.dueAtMs = match.puzzle.elapsedMs + this.paceMs;
  }
}
