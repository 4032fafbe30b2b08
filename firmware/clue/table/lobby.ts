import type { Network } from "../../../hal/network-types.ts";
import type { Task } from "../../system/tasks.ts";
import type { Card } from "../rules/cards.ts";
import { Door, type Room } from "./door.ts";
import { GuestSeats } from "./guest-seats.ts";
import { hostingOf, type HostedGame } from "./hosting.ts";
import type { GuestMessage } from "./protocol.ts";
import type { SavedGame } from "./saved-game.ts";
import type { Roster, SignUp } from "./seats.ts";
import { newCode } from "./secrets.ts";
import { newSitting, Table, type Surroundings } from "./table.ts";
import type { Visitor } from "./visitor.ts";

export interface LobbyOptions {
  /** The people and computer players at the host. */
  readonly signUps: readonly SignUp[];
  /** The suspects that guests may take, those above apart. */
  readonly suspects: readonly Card[];
  /** As it is announced; null to announce nothing. */
  readonly name: string | null;
  /** In place of a new join code. */
  readonly code?: string;
}

/** A table before the deal, where guests take their suspects. */
export class Lobby implements Room {
  readonly door: Door;
  /** Called when the roster changes. */
  changed: () => void = () => {};
  private signUps: readonly SignUp[];
  private dealing: Task | null = null;
  private readonly suspects: readonly Card[];
  private readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings, network: Network, options: LobbyOptions) {
    this.surroundings = surroundings;
    this.signUps = options.signUps;
    this.suspects = options.suspects;
    this.door = new Door(
      surroundings,
      network,
      this,
      options.code ?? newCode(surroundings.random),
      options.name,
    );
  }

  get roster(): Roster {
    const present = this.door.admitted.map((visitor) => visitor.token);
    return this.signUps.map(({ suspect, occupant, name, token }) => ({
      suspect,
      occupant,
      name,
      presence: token === undefined || present.includes(token) ? "here" : "away",
    }));
  }

  get open(): Card[] {
    return this.suspects.filter((suspect) => !this.signUps.some((signUp) => signUp.suspect === suspect));
  }

  /** How many guests have come in, and have no seat yet. */
  get undecided(): number {
    return this.door.admitted.filter((visitor) => !this.seatOf(visitor)).length;
  }

  /** Gives a suspect to a player at the host, or with null frees it. A guest who had it is told. */
  assign(suspect: Card, signUp: SignUp | null): void {
    if (this.dealing) return;
    const token = this.signUps.find((old) => old.suspect === suspect)?.token;
    this.signUps = this.signUps.filter((old) => old.suspect !== suspect).concat(signUp ?? []);
    this.door.admitted.find((visitor) => visitor.token === token)?.dismiss("removed");
    this.announce();
  }

  /** Deals, which takes a few frames in which no seat changes hands. From then on the door leads to the game. */
  start(keeper: SavedGame, done: (game: HostedGame) => void): void {
    if (this.dealing) return;
    const { surroundings, door } = this;
    const { sitting, events } = newSitting(this.signUps, door.code, surroundings.random);
    this.dealing = surroundings.tasks.start(keeper.prepare(sitting), () => {
      keeper.replaceWith(sitting);
      const table = new Table(surroundings, keeper, sitting);
      const seats = new GuestSeats(table);
      door.room = seats;
      seats.seatAll(door.admitted);
      done({ table, hosting: hostingOf(door, seats), events });
    });
  }

  /** Sends the guests away, unless they have gone on to a game. */
  close(): void {
    this.changed = () => {};
    this.dealing?.cancel();
    if (this.door.room !== this) return;
    for (const visitor of this.door.admitted) visitor.send({ type: "bye", reason: "closed" });
    this.door.close();
  }

  holdsSeat(token: string): boolean {
    return this.signUps.some((signUp) => signUp.token === token);
  }

  admit(visitor: Visitor): void {
    if (this.seatOf(visitor) || this.open.length > 0) this.announce();
    else visitor.dismiss("full");
  }

  received(visitor: Visitor, message: GuestMessage): void {
    const own = this.seatOf(visitor);
    const others = this.signUps.filter((signUp) => signUp !== own);
    if (message.type === "leave") {
      this.signUps = others;
      visitor.hangUp();
    } else if (message.type !== "sign-in" || this.dealing) {
      visitor.send({ type: "refused", reason: "stale" });
    } else if (message.suspect === own?.suspect || this.open.includes(message.suspect)) {
      const { suspect, name, level } = message;
      this.signUps = [
        ...others,
        { suspect, occupant: "remote", name: name.trim(), level, token: visitor.token ?? undefined },
      ];
      this.announce();
    } else {
      visitor.send({ type: "refused", reason: "taken" });
    }
  }

  gone(): void {
    this.announce();
  }

  private seatOf(visitor: Visitor): SignUp | undefined {
    return this.signUps.find((signUp) => signUp.token === visitor.token);
  }

  private announce(): void {
    const { roster, open } = this;
    for (const visitor of this.door.admitted) {
      visitor.send({ type: "lobby", roster, open, you: this.seatOf(visitor)?.suspect ?? null });
    }
    this.changed();
  }
}
