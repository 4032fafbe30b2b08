import { GUARANTEED_LINKS, type Closable, type Link, type Network } from "../../../hal/network-types.ts";
import type { Task } from "../../system/tasks.ts";
import { Allowance } from "./allowance.ts";
import type { GuestMessage } from "./protocol.ts";
import type { Surroundings } from "./table.ts";
import { Visitor, type VisitorHandlers } from "./visitor.ts";

export const HELLO_WITHIN_MS = 5000;
export const GUESS_BURST = 5;
export const GUESS_INTERVAL_MS = 1000;

/** What lies behind the door: first the lobby, then the game. */
export interface Room extends VisitorHandlers {
  holdsSeat(token: string): boolean;
  /** The visitor has the right code or a seat's token. */
  admit(visitor: Visitor): void;
}

/** What a host tells its guests. */
export interface Doorplate {
  readonly code: string;
  /** `HOST:PORT`, once listening. */
  readonly address: string | null;
  /** Why nobody can come in. */
  readonly trouble: string | null;
}

interface Knock {
  readonly visitor: Visitor;
  readonly code: string;
  readonly token: string;
}

/**
 * Lets guests in. After a few wrong codes, all codes are checked slowly and in turn. That limits guessing
 * from any number of addresses, and delays a good guest without ever locking one out.
 */
export class Door implements Doorplate {
  readonly code: string;
  address: string | null = null;
  trouble: string | null = null;
  room: Room;
  private readonly surroundings: Surroundings;
  private readonly guesses: Allowance;
  private readonly opened: Closable[];
  /** The oldest first. */
  private visitors: Visitor[] = [];
  private knocks: Knock[] = [];
  private timer: Task | null = null;
  /** Visitors yet to say hello, and when each must have. */
  private silent: { visitor: Visitor; timer: Task }[] = [];

  /** Without a `tableName`, the table is not announced. */
  constructor(
    surroundings: Surroundings,
    network: Network,
    room: Room,
    code: string,
    tableName: string | null,
  ) {
    this.surroundings = surroundings;
    this.room = room;
    this.code = code;
    this.guesses = new Allowance(surroundings.clock, GUESS_BURST, GUESS_INTERVAL_MS);
    const listener = network.listen({
      listening: (address) => {
        if (tableName !== null && this.address === null) this.opened.push(network.advertise(tableName));
        this.address = address;
        this.trouble = null;
      },
      failed: (reason) => (this.trouble = reason),
      accept: (link) => this.accept(link),
    });
    this.opened = [listener];
  }

  get invitation(): string | null {
    return this.address === null ? null : `${this.address}, code ${this.code}`;
  }

  get admitted(): Visitor[] {
    return this.visitors.filter((visitor) => visitor.token !== null);
  }

  /** Guests who were not dismissed first go on trying to come back. */
  close(): void {
    const visitors = this.visitors;
    this.visitors = [];
    this.knocks = [];
    this.timer?.cancel();
    for (const visitor of visitors) visitor.hangUp();
    for (const opened of this.opened.splice(0).reverse()) opened.close();
  }

  private accept(link: Link): Visitor {
    if (this.visitors.length >= GUARANTEED_LINKS) this.leastWanted(link.peer)?.dismiss("busy");
    const visitor = new Visitor(link, this.surroundings, this);
    const timer = this.surroundings.tasks.after(HELLO_WITHIN_MS, () => visitor.dismiss("busy"));
    this.visitors.push(visitor);
    this.silent.push({ visitor, timer });
    return visitor;
  }

  /** A crowd from one address displaces its own first. */
  private leastWanted(peer: string): Visitor | undefined {
    const outside = [...this.silent, ...this.knocks.slice().reverse()].map(({ visitor }) => visitor);
    return (
      outside.find((visitor) => visitor.peer === peer) ??
      outside[0] ??
      this.visitors.find(({ token }) => token === null || !this.room.holdsSeat(token))
    );
  }

  received(visitor: Visitor, message: GuestMessage): void {
    if (message.type !== "hello") {
      if (visitor.token === null) visitor.dismiss("junk");
      else this.room.received(visitor, message);
    } else if (!this.stopWaitingFor(visitor)) {
      visitor.dismiss("junk");
    } else if (this.room.holdsSeat(message.token)) {
      this.admit(visitor, message.token);
    } else {
      this.knocks.push({ visitor, code: message.code.toUpperCase(), token: message.token });
      if (!this.timer) this.checkCode();
    }
  }

  gone(visitor: Visitor): void {
    const wasInside = visitor.token !== null && this.visitors.includes(visitor);
    this.stopWaitingFor(visitor);
    this.visitors = this.visitors.filter((other) => other !== visitor);
    this.knocks = this.knocks.filter((knock) => knock.visitor !== visitor);
    if (wasInside) this.room.gone(visitor);
  }

  private stopWaitingFor(visitor: Visitor): boolean {
    const index = this.silent.findIndex((entry) => entry.visitor === visitor);
    if (index >= 0) this.silent.splice(index, 1)[0].timer.cancel();
    return index >= 0;
  }

  private checkCode(): void {
    this.timer = null;
    const knock = this.guesses.waitMs === 0 ? this.knocks.shift() : undefined;
    if (knock?.code === this.code) {
      this.admit(knock.visitor, knock.token);
    } else if (knock) {
      this.guesses.spend();
      knock.visitor.dismiss("wrong-code");
    }
    if (this.knocks.length > 0)
      this.timer = this.surroundings.tasks.after(this.guesses.waitMs, () => this.checkCode());
  }

  private admit(visitor: Visitor, token: string): void {
    const earlier = this.visitors.find((other) => other.token === token);
    // Taken off the list first, so that the room does not hear of a guest who has not left.
    this.visitors = this.visitors.filter((other) => other !== earlier);
    earlier?.dismiss("replaced");
    visitor.token = token;
    this.room.admit(visitor);
  }
}
