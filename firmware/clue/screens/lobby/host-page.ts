import { COLOURS } from "#generated/art";
import type { Painter } from "../../../drawing/painter.ts";
import { rect } from "../../../drawing/rect.ts";
import { wrap } from "../../../drawing/text.ts";
import { HotspotPage } from "../../../shell/wifi/hotspot-page.ts";
import type { System } from "../../../system/system.ts";
import { Dialog } from "../../../widgets/dialog.ts";
import { cycle, type MenuItem } from "../../../widgets/menu.ts";
import { MenuPage } from "../../../widgets/menu-page.ts";
import { QrCode } from "../../../widgets/qr-code.ts";
import { nameOf, SUSPECTS, type Card } from "../../rules/cards.ts";
import { MIN_SEATS } from "../../rules/state.ts";
import type { Lobby } from "../../table/lobby.ts";
import { keeperOf } from "../../table/local.ts";
import type { Roster, Sitter } from "../../table/seats.ts";
import { TableSession } from "../../table/table-session.ts";
import { playSession } from "../play-session.ts";
import { seatRow } from "./seat-rows.ts";

const ROW_HEIGHT = 23;
const SEATS = rect(146, 35, 168, 8 * ROW_HEIGHT);
const INVITATION = rect(4, 32, 138, 191);
const QR = rect(8, 35, 130, 130);
const FILLERS = [null, "casual", "sleuth"] as const;

/** The host's lobby: how to join, and who has. */
export class HostPage extends MenuPage {
  readonly name = "clue/hosting";
  protected readonly title = "Your table";
  private readonly lobby: Lobby;
  private readonly qr: QrCode;
  private notes: readonly string[] = ["Opening the table..."];
  private started = false;

  constructor(system: System, lobby: Lobby) {
    super(system, SEATS, ROW_HEIGHT);
    this.lobby = lobby;
    this.qr = new QrCode(system, QR);
    lobby.changed = () => this.refresh();
    lobby.door.changed = () => this.doorChanged();
  }

  leave(): void {
    this.qr.clear();
    this.lobby.changed = this.lobby.door.changed = () => {};
    if (!this.started) this.lobby.close();
  }

  override draw(paint: Painter): void {
    super.draw(paint);
    if (!paint.touchesRect(INVITATION)) return;
    const { address, code, trouble } = this.lobby.door;
    if (address === null || trouble !== null)
      return paint.lines(this.notes, paint.body, COLOURS.ink, QR.x, QR.y + 4);
    const middle = QR.x + QR.width / 2;
    this.qr.draw(paint);
    paint.textCentred("Scan with a phone, or open", paint.small, COLOURS.dim, middle, 169);
    paint.textCentred(
      address,
      paint.widthOf(address, paint.body) > INVITATION.width ? paint.small : paint.body,
      COLOURS.ink,
      middle,
      180,
    );
    paint.text("Code", paint.body, COLOURS.dim, QR.x + 14, 204);
    paint.text(code, paint.title, COLOURS.gold, QR.x + 50, 198);
  }

  override describe(): Record<string, unknown> {
    const { door, roster } = this.lobby;
    return { ...super.describe(), address: door.address, code: door.code, trouble: door.trouble, roster };
  }

  protected items(): MenuItem[] {
    const { system } = this;
    const { roster } = this.lobby;
    const wifi = system.hal.network?.wifi?.status();
    const items: MenuItem[] = [
      {
        label: "Start",
        value: `${roster.length} seated`,
        help: "Start when everyone has joined. Open seats stay empty.",
        choose: () => this.start(),
      },
      ...SUSPECTS.map((suspect) => this.seatItem(suspect, roster)),
    ];
    if (wifi?.phase === "hotspot") {
      items.push({
        label: "Wi-Fi code",
        help: "Phones must join this console's Wi-Fi first.",
        choose: () => system.scenes.push(new HotspotPage(system, wifi)),
      });
    }
    return items;
  }

  protected override back(): void {
    if (!this.lobby.roster.some((sitter) => sitter.occupant === "remote")) return super.back();
    this.confirm("Close table?", "Your guests will be sent away.", "Close it", () =>
      this.system.scenes.pop(),
    );
  }

  private seatItem(suspect: Card, roster: Roster): MenuItem {
    const sitter = roster.find((candidate) => candidate.suspect === suspect);
    const row = seatRow(this.system, suspect, sitter);
    const occupant = sitter?.occupant ?? null;
    if (occupant === "human") return { ...row, help: "Plays at this console." };
    if (sitter && occupant === "remote")
      return { ...row, help: "A guest. OK frees the seat.", choose: () => this.remove(sitter) };
    return {
      ...row,
      help: "Left and right: open to a guest, or a computer player.",
      adjust: (step) => {
        const filler = cycle<(typeof FILLERS)[number]>(
          FILLERS,
          FILLERS.find((kind) => kind === occupant) ?? null,
          step,
        );
        this.lobby.assign(suspect, filler && { suspect, occupant: filler, name: "", level: "seen" });
      },
    };
  }

  private remove({ suspect, name }: Sitter): void {
    const text = `${name || nameOf(suspect)} will be sent away from the table.`;
    this.confirm("Free the seat?", text, "Free it", () => this.lobby.assign(suspect, null));
  }

  private confirm(title: string, text: string, label: string, choose: () => void): void {
    const choices = [{ label: "Cancel" }, { label, choose }];
    this.system.scenes.push(new Dialog(this.system, { name: "clue/hosting-confirm", title, text, choices }));
  }

  private start(): void {
    const { system, lobby } = this;
    if (lobby.roster.length < MIN_SEATS) {
      system.speaker.play("refused");
      return system.notice.show("A game takes two. Wait for a guest, or seat a computer player.");
    }
    this.started = true;
    system.scenes.pop();
    const { table, events } = lobby.start(keeperOf(system));
    playSession(system, new TableSession(table, system.tasks, events, lobby.door));
  }

  private doorChanged(): void {
    const { address, code, trouble } = this.lobby.door;
    const { paint, damage } = this.system;
    if (trouble !== null) this.notes = wrap(paint, `Guests cannot join. ${trouble}`, paint.body, QR.width);
    else if (address !== null) this.qr.show(`http://${address}/#${code}`);
    damage.addRect(INVITATION);
  }
}
