import { COLOURS } from "#generated/art";
import { SCREEN_WIDTH } from "../../../../hal/types.ts";
import type { Network } from "../../../../hal/network-types.ts";
import type { Painter } from "../../../drawing/painter.ts";
import { rect } from "../../../drawing/rect.ts";
import { wrap } from "../../../drawing/text.ts";
import type { System } from "../../../system/system.ts";
import { Dialog } from "../../../widgets/dialog.ts";
import { Keyboard } from "../../../widgets/keyboard.ts";
import { cycle, type MenuItem } from "../../../widgets/menu.ts";
import { MenuPage } from "../../../widgets/menu-page.ts";
import { nameOf, SUSPECTS, type Card } from "../../rules/cards.ts";
import type { GuestSession } from "../../table/guest-session.ts";
import { Guest, type GuestHandlers, type GuestStage } from "../../table/guest.ts";
import { FAREWELLS, type Farewell } from "../../table/protocol.ts";
import { MAX_NAME_LENGTH, NOTEBOOK_LEVELS } from "../../table/seats.ts";
import type { Ticket } from "../../table/uplink.ts";
import { LEVEL_HELP, LEVEL_NAMES } from "../parts/words.ts";
import { playSession } from "../play-session.ts";
import type { GuestMemory } from "./guest-memory.ts";
import { seatRow } from "./seat-rows.ts";

const ROW_HEIGHT = 23;
const ROWS = rect(20, 35, 280, 8 * ROW_HEIGHT);

type LobbyStage = Extract<GuestStage, { kind: "lobby" }>;

/** A guest's way from knocking to the game: a name, a notebook and a free suspect. */
export class GuestPage extends MenuPage implements GuestHandlers {
  protected title = "Joining";
  private readonly memory: GuestMemory;
  private readonly ticket: Ticket;
  private readonly guest: Guest;
  private session: GuestSession | null = null;
  private status: readonly string[] = [];
  private wanted: Card = 0;

  constructor(system: System, network: Network, memory: GuestMemory, ticket: Ticket) {
    super(system, ROWS, ROW_HEIGHT);
    this.memory = memory;
    this.ticket = ticket;
    this.guest = new Guest(system.tasks, network, ticket, this);
  }

  get name(): string {
    return this.guest.stage.kind === "lobby" ? "clue/guest" : "clue/connecting";
  }

  override enter(): void {
    this.stageChanged(this.guest.stage);
  }

  override resume(): void {
    if (this.session) this.system.scenes.pop();
    else super.resume();
  }

  leave(): void {
    if (this.session?.latest.phase.kind === "over") this.forgetSeat();
    this.guest.close();
  }

  stageChanged(stage: GuestStage): void {
    const { system } = this;
    if (stage.kind === "dismissed") return this.dismissed(stage.reason);
    if (stage.kind !== "connecting") this.memory.change({ ticket: this.ticket });
    if (stage.kind === "playing") {
      system.scenes.popTo(this);
      this.session = stage.session;
      return playSession(system, stage.session);
    }
    const title =
      stage.kind === "connecting" ? "Joining" : stage.you === null ? "Pick a suspect" : "Waiting to start";
    if (title !== this.title || stage.kind === "connecting") system.damage.addAll();
    this.title = title;
    const trouble =
      stage.kind === "connecting" && stage.trouble !== null ? `\n\n${stage.trouble}\nStill trying.` : "";
    const status = `Calling ${this.ticket.address}...${trouble}`;
    this.status =
      stage.kind === "connecting" ? wrap(system.paint, status, system.paint.body, ROWS.width) : [];
    this.refresh();
  }

  suspectTaken(): void {
    this.system.speaker.play("refused");
    this.system.notice.show(`Someone else has ${nameOf(this.wanted)}. Pick another suspect.`);
  }

  override draw(paint: Painter): void {
    super.draw(paint);
    this.status.forEach((line, index) => {
      paint.textCentred(line, paint.body, COLOURS.ink, SCREEN_WIDTH / 2, 96 + index * paint.body.height);
    });
  }

  override describe(): Record<string, unknown> {
    const { stage } = this.guest;
    return { ...super.describe(), ...(stage.kind === "lobby" || stage.kind === "connecting" ? stage : {}) };
  }

  protected items(): MenuItem[] {
    const { stage } = this.guest;
    if (stage.kind !== "lobby") return [];
    const { name, level } = this.memory.values;
    return [
      {
        label: "Your name",
        value: name || "(none)",
        help: "What the others will see.",
        choose: () => this.askName(),
      },
      {
        label: "Notebook",
        value: LEVEL_NAMES[level],
        help: LEVEL_HELP[level],
        adjust: (step) => this.changeDetails({ level: cycle(NOTEBOOK_LEVELS, level, step) }),
      },
      ...SUSPECTS.map((suspect) => this.seatItem(stage, suspect)),
    ];
  }

  private seatItem({ roster, open, you }: LobbyStage, suspect: Card): MenuItem {
    const row = seatRow(
      this.system,
      suspect,
      roster.find((sitter) => sitter.suspect === suspect),
    );
    if (suspect === you) return { ...row, value: "You", help: "You are seated. The host starts the game." };
    if (open.includes(suspect))
      return { ...row, help: "Choose it to sit down.", choose: () => this.sit(suspect) };
    return { ...row, value: row.value === "Open" ? "-" : row.value, help: "Pick an open suspect." };
  }

  private sit(suspect: Card): void {
    const { name, level } = this.memory.values;
    this.wanted = suspect;
    this.guest.signIn(suspect, name, level);
  }

  private askName(): void {
    this.system.scenes.push(
      new Keyboard(this.system, {
        name: "clue/name",
        title: "Your name",
        help: "What the others will see.",
        maxLength: MAX_NAME_LENGTH,
        capitalise: true,
        text: this.memory.values.name,
        done: (name) => this.changeDetails({ name: name.trim() }),
      }),
    );
  }

  private changeDetails(details: Partial<GuestMemory["values"]>): void {
    const { stage } = this.guest;
    this.memory.change(details);
    if (stage.kind === "lobby" && stage.you !== null) this.sit(stage.you);
    this.refresh();
  }

  private dismissed(reason: Farewell): void {
    const { system } = this;
    // The ticket still works after these two: on the other screen, or once the consoles agree.
    if (reason !== "replaced" && reason !== "version") this.forgetSeat();
    // In a game, the play screen shows the session's trouble.
    if (this.session) return;
    system.scenes.close(this);
    system.scenes.push(
      new Dialog(system, {
        name: "clue/refused",
        title: "Not seated",
        text: FAREWELLS[reason],
        choices: [{ label: "OK" }],
      }),
    );
  }

  private forgetSeat(): void {
    if (this.memory.values.ticket?.token === this.ticket.token) this.memory.change({ ticket: null });
  }
}
