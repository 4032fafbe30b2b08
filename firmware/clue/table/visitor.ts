import type { Link, LinkHandlers } from "../../../hal/network-types.ts";
import { toJson } from "../../pure/json.ts";
import type { Task } from "../../system/tasks.ts";
import { Allowance } from "./allowance.ts";
import {
  MAX_GUEST_MESSAGE_LENGTH,
  parseGuestMessage,
  type Farewell,
  type GuestMessage,
  type HostMessage,
} from "./protocol.ts";
import type { Surroundings } from "./table.ts";

export const MESSAGE_BURST = 20;
const MESSAGE_INTERVAL_MS = 200;

export interface VisitorHandlers {
  received(visitor: Visitor, message: GuestMessage): void;
  gone(visitor: Visitor): void;
}

/** The host's end of one link. It hands on only well-formed messages, one to a frame, at a bearable rate. */
export class Visitor implements LinkHandlers {
  /** Set once the door has let it in. */
  token: string | null = null;
  readonly allowance: Allowance;
  private open = true;
  private readonly link: Link;
  private readonly surroundings: Surroundings;
  private readonly handlers: VisitorHandlers;
  private inbox: string[] = [];
  private hasEnded = false;
  private attention: Task | null = null;

  constructor(link: Link, surroundings: Surroundings, handlers: VisitorHandlers) {
    this.link = link;
    this.surroundings = surroundings;
    this.handlers = handlers;
    this.allowance = new Allowance(surroundings.clock, MESSAGE_BURST, MESSAGE_INTERVAL_MS);
  }

  get peer(): string {
    return this.link.peer;
  }

  send(message: HostMessage): void {
    if (this.open) this.link.send(toJson(message));
  }

  dismiss(reason: Farewell): void {
    this.send({ type: "bye", reason });
    this.hangUp();
  }

  hangUp(): void {
    if (!this.open) return;
    this.open = false;
    this.inbox = [];
    this.attention?.cancel();
    this.link.close();
    this.handlers.gone(this);
  }

  message(text: string): void {
    if (text.length > MAX_GUEST_MESSAGE_LENGTH) return this.dismiss("junk");
    if (this.allowance.waitMs > 0) return this.dismiss("flooding");
    this.allowance.spend();
    this.inbox.push(text);
    this.attendSoon();
  }

  /** What it sent last, such as a `leave`, is read first. */
  closed(): void {
    this.hasEnded = true;
    this.attendSoon();
  }

  /** A visitor has one place in the queue for frames, and loses it when it goes, so the queue stays short. */
  private attendSoon(): void {
    if (this.open) this.attention ??= this.surroundings.tasks.soon(() => this.attend());
  }

  private attend(): void {
    const text = this.inbox.shift();
    this.attention = null;
    if (text === undefined) return this.hangUp();
    if (this.inbox.length > 0 || this.hasEnded) this.attendSoon();
    const message = parseGuestMessage(text);
    if (typeof message === "string") this.dismiss(message);
    else this.handlers.received(this, message);
  }
}
