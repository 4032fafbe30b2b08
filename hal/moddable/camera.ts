import PocoBitmap from "commodetto/Bitmap";
import Sensor from "embedded:io/image/in/camera";
import Timer from "timer";
import { type ByteOrder, type Camera, SCREEN_HEIGHT, SCREEN_WIDTH } from "../types.ts";

const SENSOR_FRAMES = 3;
const PIXEL_BYTES = 2;
const WATCH_MS = 1000;
const STALLED_AFTER_WATCHES = 3;

const NO_SENSOR = "No camera was found.";
const STALLED = "The camera is sending no pictures.";

/**
 * The SDK's capture task ignores `stop` and `close` once it has started, and `close` then waits for it
 * for ever. So the sensor is opened once and kept. Between uses its frames stay full, which halts its
 * DMA, and one is dropped each second because the task must not time out waiting for a free one.
 */
export class SensorCamera implements Camera {
  readonly #imageType: number;
  #sensor: Sensor | null = null;
  #open = false;
  #emptyWatches = 0;

  constructor(byteOrder: ByteOrder) {
    this.#imageType = byteOrder === "big-endian" ? PocoBitmap.RGB565BE : PocoBitmap.RGB565LE;
  }

  open(): void {
    if (this.#open) return;
    this.#open = true;
    this.#emptyWatches = 0;
    this.#sensor ??= this.#start();
    // What has waited in the queue is a picture of some earlier moment.
    for (let frame = 0; frame < SENSOR_FRAMES; frame++) this.#sensor?.read()?.close();
  }

  problem(): string | null {
    if (!this.#open) return null;
    if (!this.#sensor) return NO_SENSOR;
    return this.#emptyWatches >= STALLED_AFTER_WATCHES ? STALLED : null;
  }

  read(pixels: ArrayBuffer): boolean {
    const sensor = this.#open ? this.#sensor : null;
    const frame = sensor?.read();
    if (!sensor || !frame) return false;
    try {
      if (frame.byteLength < sensor.width * sensor.height * PIXEL_BYTES) return false;
      copyCentred(new Uint8Array(frame), sensor.width, sensor.height, new Uint8Array(pixels));
      this.#emptyWatches = 0;
      return true;
    } finally {
      frame.close();
    }
  }

  close(): void {
    this.#open = false;
  }

  #start(): Sensor | null {
    try {
      const sensor = new Sensor({
        width: SCREEN_WIDTH,
        height: SCREEN_HEIGHT,
        imageType: this.#imageType,
        format: "buffer/disposable",
      });
      sensor.start();
      Timer.repeat(() => this.#watch(sensor), WATCH_MS);
      return sensor;
    } catch {
      return null;
    }
  }

  /** Leaves the frames to a reader that is taking them, and otherwise keeps them moving. */
  #watch(sensor: Sensor): void {
    if (this.#emptyWatches++ === 0) return;
    const frame = sensor.read();
    if (frame && frame.byteLength >= sensor.width * sensor.height * PIXEL_BYTES) this.#emptyWatches = 1;
    frame?.close();
  }
}

/** A sensor may give another size than the one asked for: more is cropped, and less gets a black border. */
function copyCentred(frame: Uint8Array, width: number, height: number, screen: Uint8Array): void {
  if (width === SCREEN_WIDTH && height === SCREEN_HEIGHT) {
    screen.set(frame.subarray(0, width * height * PIXEL_BYTES));
    return;
  }
  const columns = Math.min(width, SCREEN_WIDTH);
  const rows = Math.min(height, SCREEN_HEIGHT);
  if (columns < SCREEN_WIDTH || rows < SCREEN_HEIGHT) screen.fill(0);
  let from = (((height - rows) >> 1) * width + ((width - columns) >> 1)) * PIXEL_BYTES;
  let to = (((SCREEN_HEIGHT - rows) >> 1) * SCREEN_WIDTH + ((SCREEN_WIDTH - columns) >> 1)) * PIXEL_BYTES;
  for (let row = 0; row < rows; row++) {
    screen.set(frame.subarray(from, from + columns * PIXEL_BYTES), to);
    from += width * PIXEL_BYTES;
    to += SCREEN_WIDTH * PIXEL_BYTES;
  }
}
