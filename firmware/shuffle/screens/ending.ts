import { winnersOf } from "../rules/puzzle.ts";
import type { Broken } from "../rules/records.ts";
import { peopleIn } from "../rules/setup.ts";
import type { Match } from "./match.ts";
import { RevealScreen } from "./reveal-screen.ts";
import type { Session } from "./session.ts";
import { lossText } from "./words.ts";

const MELT_MS = 450;
const LINGER_MS = { won: 350, lost: 800, race: 1300 };

/** From the last move to the result: the tiles come to rest, and a finished board melts into its picture. */
export class Ending {
  private readonly session: Session;
  private readonly match: Match;
  private readonly winners: readonly number[];
  private stage: "sliding" | "still" | "entered" = "sliding";
  private broken: Broken | null = null;
  private cellsLeft: number;
  private waitMs = 0;

  constructor(session: Session, match: Match) {
    this.session = session;
    this.match = match;
    this.winners = winnersOf(match.puzzle);
    this.cellsLeft = this.winners.length > 0 ? match.puzzle.deal.board.length : 0;
  }

  update(elapsedMs: number): void {
    // Saving gets a frame in which nothing slides.
    if (this.stage === "still") return this.enter();
    if (this.stage === "sliding") {
      if (this.match.views.every((view) => view.isStill)) this.stage = "still";
      return;
    }
    this.waitMs -= elapsedMs;
    if (this.waitMs > 0) return;
    if (this.cellsLeft > 0) this.melt();
    else this.skip();
  }

  /** Goes on to the next screen. */
  skip(): void {
    if (this.stage !== "entered") return;
    const { session, match } = this;
    if (match.puzzle.phase.name === "won") {
      const reveal = new RevealScreen(session, match, () => this.showResult());
      session.system.scenes.push(reveal);
    } else {
      this.showResult();
    }
  }

  private enter(): void {
    const { match, winners } = this;
    const isHappy = peopleIn(match.puzzle.setup).some((seat) => winners.includes(seat));
    this.stage = "entered";
    this.broken = this.session.records.enter(match.puzzle);
    this.waitMs = winners.length > 0 ? 0 : LINGER_MS.lost;
    match.system.speaker.play(isHappy ? "win" : "lose");
    for (const view of match.views) view.setMark(null);
    if (winners.length === 0) match.say(lossText(match.puzzle));
    else match.captions.forEach((caption, seat) => caption.set(winners.includes(seat) ? "Solved!" : ""));
  }

  private melt(): void {
    const { views, puzzle } = this.match;
    this.cellsLeft--;
    for (const seat of this.winners) views[seat].melt(this.cellsLeft);
    const lingerMs = views.length === 1 ? LINGER_MS.won : LINGER_MS.race;
    this.waitMs = this.cellsLeft > 0 ? MELT_MS / puzzle.deal.board.length : lingerMs;
  }

  private showResult(): void {
    const { puzzle, coach } = this.match;
    const { shortestKnown, isProven } = coach;
    const { fewestMoves = false, leastTime = false } = this.broken ?? {};
    this.session.showResult({ puzzle, shortestKnown, isProven, fewestMoves, leastTime });
  }
}
