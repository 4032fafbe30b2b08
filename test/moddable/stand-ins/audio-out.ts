import { hardware } from "../hardware.ts";

const QUEUE_LENGTH = 8;

/** Nothing ever finishes playing here, which is the hardest case for the queue. */
export default class AudioOut {
  static readonly Flush = 2;
  static readonly Volume = 4;
  static readonly RawSamples = 5;
  static readonly Silence = 7;
  #queued = 0;
  #volume = 256;
  #started = false;

  constructor({ sampleRate }: { sampleRate: number }) {
    if (!(sampleRate >= 8000 && sampleRate <= 48000)) throw new RangeError("invalid sample rate");
    if (hardware().speakerFails) throw new Error("no memory");
    hardware().opened.push("audio");
  }

  start() {
    this.#started = true;
  }

  enqueue(stream: number, kind: number, value?: number | ArrayBuffer, repeat = 1, first = 0, count = -1) {
    if (stream !== 0) throw new RangeError("invalid stream");
    if (kind === AudioOut.Flush) {
      this.#queued = 0;
      hardware().sounds = [];
      return;
    }
    if (this.#queued++ === QUEUE_LENGTH) throw new Error("queue full");
    if (kind === AudioOut.Volume) this.#volume = value as number;
    if (kind !== AudioOut.RawSamples) return;
    const all = new Int16Array(value as ArrayBuffer);
    if (repeat <= 0) throw new Error("invalid repeat");
    if (first >= all.length) throw new Error("buffer too small");
    const samples = all.subarray(first, count < 0 ? undefined : first + count);
    if (!this.#started) return;
    hardware().sounds.push({ samples, volume: this.#volume });
    hardware().soundsStarted++;
  }
}
