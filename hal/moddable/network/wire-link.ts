import { ENDINGS, HEARTBEAT_MS, LINGER_MS, SILENT_BEATS } from "../../network-rules.ts";
import { MAX_MESSAGE_BYTES, MAX_UNSENT_BYTES } from "../../network-types.ts";
import type { Link, LinkHandlers } from "../../network-types.ts";
import { joined } from "./bytes.ts";
import type { Sdk, WebSocket } from "./sdk.ts";
import type { Wire } from "./wire.ts";

const CLOSE = 8;
const PING = 9;
const PONG = 10;

/** A `Link` over the SDK's low-level WebSocket, at either end. */
export class WireLink implements Link {
  readonly peer: string;
  /** Null once the link has ended, or the firmware has closed it. */
  handlers: LinkHandlers | null = null;
  hasSent = false;
  wantsPulse = false;
  isClosed = false;
  readonly #sdk: Sdk;
  readonly #wire: Wire;
  readonly #socket: WebSocket;
  #heartbeat: unknown;
  /** Null once the link is open. */
  #waiting: string[] | null = [];
  #waitingLength = 0;
  #fragments: Uint8Array = new Uint8Array(0);
  #silentBeats = 0;

  /** `role` holds the SDK's options that make the socket a client or a server. */
  constructor(sdk: Sdk, wire: Wire, peer: string, role: object) {
    this.peer = peer;
    this.#sdk = sdk;
    this.#wire = wire;
    this.#socket = new sdk.WebSocket({
      ...role,
      onWritable: () => this.open(),
      onReadable: (count, { more, binary }) => this.receive(count, more, binary !== false),
      onControl: (opcode) => {
        if (opcode === PONG) this.#silentBeats = 0;
        if (opcode === CLOSE) wire.abort(ENDINGS.closed);
      },
      onError: () => wire.abort(ENDINGS.junk),
    });
    wire.onEnd = (ending) => this.end(ending);
  }

  send(message: string): void {
    if (this.isClosed) return;
    this.hasSent = true;
    if (this.#waiting === null) return this.write(this.#sdk.encode(message), { binary: false });
    this.#waitingLength += message.length;
    if (this.#waitingLength > MAX_UNSENT_BYTES) this.drop(ENDINGS.notReading);
    else this.#waiting.push(message);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.handlers = null;
    if (this.#waiting === null) this.sayGoodbye();
    else if (this.#waiting.length === 0) this.drop(ENDINGS.closed);
  }

  /** Ends the link at once, and tells the firmware why. */
  drop(ending: string): void {
    this.isClosed = true;
    this.#wire.abort(ending);
  }

  private open(): void {
    const waiting = this.#waiting;
    if (waiting === null) return;
    this.#waiting = null;
    this.#wire.expireIn(null);
    this.#heartbeat = this.#sdk.Timer.repeat(() => this.beat(), HEARTBEAT_MS);
    for (const message of waiting) this.write(this.#sdk.encode(message), { binary: false });
    if (this.isClosed) this.sayGoodbye();
  }

  private receive(count: number, hasMore: boolean, isBinary: boolean): void {
    this.open();
    const piece = new Uint8Array(this.#socket.read(count) ?? new ArrayBuffer(0));
    if (isBinary) return this.drop(ENDINGS.junk);
    if (this.#fragments.length + count > MAX_MESSAGE_BYTES) return this.drop(ENDINGS.oversized);
    const bytes = joined(this.#fragments, piece);
    this.#fragments = hasMore ? bytes : new Uint8Array(0);
    if (!hasMore) this.handlers?.message(this.#sdk.decode(bytes));
  }

  private write(bytes: Uint8Array, kind: Parameters<WebSocket["write"]>[1]): void {
    try {
      this.#socket.write(bytes, kind);
    } catch {
      this.drop(ENDINGS.notReading);
    }
  }

  private beat(): void {
    if (this.isClosed) return;
    if (++this.#silentBeats >= SILENT_BEATS) return this.drop(ENDINGS.silent);
    this.write(new Uint8Array(0), { opcode: PING });
    if (this.wantsPulse) this.write(new Uint8Array(0), { binary: true });
  }

  private sayGoodbye(): void {
    this.write(new Uint8Array(0), { opcode: CLOSE });
    this.#socket.close();
    this.#wire.expireIn(LINGER_MS);
  }

  private end(ending: string): void {
    const { handlers } = this;
    const wasOpen = this.#waiting === null;
    this.isClosed = true;
    this.handlers = null;
    if (wasOpen) this.#sdk.Timer.clear(this.#heartbeat);
    this.#socket.close();
    handlers?.closed(wasOpen || ending === ENDINGS.crowded ? ending : ENDINGS.unreachable);
  }
}
