import { ENDINGS, MAX_REQUEST_BYTES } from "../../network-rules.ts";
import { MAX_MESSAGE_BYTES } from "../../network-types.ts";
import { after, joined } from "./bytes.ts";

export const MAX_UNREAD_BYTES = 16384;
/** Each header costs slots until its request ends. Browsers send about fifteen. */
export const MAX_HEAD_LINES = 32;
/** The SDK reads a line byte by byte. No header that matters here is longer, so longer ones are cut short. */
const MAX_LINE_BYTES = 256;
const LINE_FEED = 10;
const LINE_END_BYTES = 2;

/**
 * Cuts what a socket receives into whole lines of the HTTP head, and then whole WebSocket frames, within
 * the limits. The SDK has none of its own, and unmasks a frame wrongly when it arrives in pieces.
 */
export class Inbox {
  /** The limit that was broken, after which nothing more comes out. */
  fault: string | null = null;
  isInHead = true;
  #bytes: Uint8Array = new Uint8Array(0);
  #headBytes = 0;
  #headLines = 0;

  add(bytes: Uint8Array): void {
    if (this.#bytes.length + bytes.length > MAX_UNREAD_BYTES) this.fail(ENDINGS.flooding);
    else if (this.fault === null) this.#bytes = joined(this.#bytes, bytes);
  }

  /** The next line or frame, or null until all of it is here. */
  take(): Uint8Array | null {
    return this.isInHead ? this.takeLine() : this.takeFrame();
  }

  private takeLine(): Uint8Array | null {
    const length = this.#bytes.indexOf(LINE_FEED) + 1;
    if (this.#headBytes + (length || this.#bytes.length) > MAX_REQUEST_BYTES) return this.fail(ENDINGS.junk);
    if (length === 0) return null;
    if (++this.#headLines > MAX_HEAD_LINES) return this.fail(ENDINGS.junk);
    this.#headBytes += length;
    this.isInHead = length > LINE_END_BYTES;
    const line = this.cut(length);
    if (length <= MAX_LINE_BYTES) return line;
    return joined(line.subarray(0, MAX_LINE_BYTES), line.subarray(-LINE_END_BYTES));
  }

  private takeFrame(): Uint8Array | null {
    const bytes = this.#bytes;
    if (bytes.length < 2) return null;
    const isControl = (bytes[0] & 0x08) !== 0;
    const maskBytes = bytes[1] & 0x80 ? 4 : 0;
    const shortLength = bytes[1] & 0x7f;
    if (isControl && shortLength > 125) return this.fail(ENDINGS.junk);
    if (shortLength === 127) return this.fail(ENDINGS.oversized);
    const headerBytes = shortLength === 126 ? 4 : 2;
    if (bytes.length < headerBytes) return null;
    const payloadBytes = shortLength === 126 ? (bytes[2] << 8) | bytes[3] : shortLength;
    if (payloadBytes > MAX_MESSAGE_BYTES) return this.fail(ENDINGS.oversized);
    if (payloadBytes < 126 && shortLength === 126) return this.fail(ENDINGS.junk);
    const length = headerBytes + maskBytes + payloadBytes;
    return bytes.length < length ? null : this.cut(length);
  }

  private cut(length: number): Uint8Array {
    const unit = this.#bytes.subarray(0, length);
    this.#bytes = after(this.#bytes, length);
    return unit;
  }

  private fail(fault: string): null {
    this.fault ??= fault;
    this.#bytes = new Uint8Array(0);
    return null;
  }
}
