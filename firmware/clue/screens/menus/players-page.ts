import { COLOURS } from "#generated/art";
import type { Painter } from "../../../drawing/painter.ts";
import { rect } from "../../../drawing/rect.ts";
import { wrap } from "../../../drawing/text.ts";
import type { System } from "../../../system/system.ts";
import { MenuPage } from "../../../widgets/menu-page.ts";
import type { MenuItem } from "../../../widgets/menu.ts";
import { awaitedSeat, isOut, type Game, type Seat } from "../../rules/state.ts";
import type { Roster, Sitter } from "../../table/seats.ts";
import type { Session } from "../../table/session.ts";
import { liveryOf } from "../parts/look.ts";
import { fullName, OCCUPANT_NAMES } from "../parts/words.ts";

const ROW_HEIGHT = 24;
const SEATS = rect(20, 34, 280, 6 * ROW_HEIGHT);
const PRESENCE = { here: "Connected", away: "Away", covered: "Covered" } as const;

/** Who is at a networked table. Here a host can cover the seat of a guest who is away. */
export class PlayersPage extends MenuPage {
  readonly name = "clue/players";
  protected readonly title = "Players";
  private readonly session: Session;
  private readonly game: Game;
  private readonly invitation: readonly string[];
  private roster: Roster;

  constructor(system: System, session: Session, game: Game) {
    super(system, SEATS, ROW_HEIGHT);
    const { paint } = system;
    this.session = session;
    this.game = game;
    this.roster = session.roster;
    this.invitation = wrap(paint, session.trouble ?? session.invitation ?? "", paint.body, SEATS.width).slice(
      0,
      3,
    );
  }

  update(): void {
    if (this.roster === this.session.roster) return;
    this.roster = this.session.roster;
    this.refresh();
  }

  override draw(paint: Painter): void {
    super.draw(paint);
    paint.lines(this.invitation, paint.body, COLOURS.dim, SEATS.x, SEATS.y + SEATS.height + 3);
  }

  protected items(): MenuItem[] {
    const { cover, roster } = this.session;
    const { pieces } = liveryOf(this.system);
    return roster.map((sitter, seat) => {
      const item = {
        label: fullName(sitter),
        sprite: pieces[sitter.suspect],
        value: this.statusOf(sitter, seat),
      };
      if (sitter.presence === "covered")
        return { ...item, help: "A computer player keeps the seat until they are back." };
      if (sitter.presence === "here") return { ...item, help: "Back returns to the game." };
      if (!cover) return { ...item, help: "Their seat is kept for them." };
      return { ...item, help: "Choose to have a computer player cover the seat.", choose: () => cover(seat) };
    });
  }

  private statusOf({ occupant, presence }: Sitter, seat: Seat): string {
    const where = occupant === "human" ? "At the host" : OCCUPANT_NAMES[occupant];
    const status = occupant === "remote" ? PRESENCE[presence] : where;
    if (seat === awaitedSeat(this.game)) return `${status}, awaited`;
    return isOut(this.game, seat) ? `${status}, out` : status;
  }
}
