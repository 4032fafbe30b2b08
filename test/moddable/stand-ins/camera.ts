import { hardware, type Sensor } from "../hardware.ts";

const RGB565LE = 7;
const FRAMES = 3;

export default class Camera {
  readonly width: number;
  readonly height: number;
  readonly #swaps: boolean;
  readonly #waiting: SharedArrayBuffer[] = [];
  readonly #inOrder = new WeakMap<Uint8Array, SharedArrayBuffer>();
  #started = false;

  constructor({ imageType = RGB565LE, format }: { imageType?: number; format?: string }) {
    const { sensor, opened } = hardware();
    if (format !== "buffer/disposable") throw new RangeError("Only lent frames are modelled.");
    if (!sensor) throw new Error("camera init failed");
    opened.push("camera");
    this.width = sensor.width;
    this.height = sensor.height;
    this.#swaps = imageType === RGB565LE;
    this.#capture();
  }

  start() {
    this.#started = true;
    hardware().onSensorFrame = () => this.#capture();
  }

  read() {
    const frame = this.#waiting.shift();
    if (!frame) return undefined;
    hardware().framesOnLoan++;
    return Object.assign(frame, { close: () => void hardware().framesOnLoan-- });
  }

  close() {
    if (this.#started) throw new Error("The SDK would wait here for ever: its running task never hears it.");
  }

  /** With all three frames waiting or lent, a new picture is lost. */
  #capture() {
    const { sensor, framesOnLoan } = hardware();
    if (sensor && this.#waiting.length + framesOnLoan < FRAMES) this.#waiting.push(this.#frameOf(sensor));
  }

  #frameOf({ pixels }: Sensor) {
    let frame = this.#inOrder.get(pixels);
    if (!frame) {
      this.#inOrder.set(pixels, (frame = new SharedArrayBuffer(pixels.length)));
      const bytes = new Uint8Array(frame);
      for (let at = 0, swap = Number(this.#swaps); at < bytes.length; at++) bytes[at] = pixels[at ^ swap];
    }
    return frame;
  }
}
