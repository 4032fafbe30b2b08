// The firmware on the Moddable drivers, with a virtual clock and seeded entropy, so that the same hand
// gives the same game on Node and on the SDK's XS.

import type { boot, Console } from "../../firmware/boot.ts";
import { seeded } from "../../firmware/pure/random.ts";
import type { createHal } from "../../hal/moddable/hal.ts";
import type { Hal } from "../../hal/types.ts";
import { FrameClock } from "../../sim/hal/frame-clock.ts";
import type { Circuit } from "./circuit.ts";

const FRAMES_FOR_EACH_PICTURE = 4;

export interface Firmware {
  boot: typeof boot;
  createHal: typeof createHal;
}

export interface Setup {
  seed: number;
  start?: string;
}

/** The controls stay so for some frames. `touchX` is negative for no touch. */
export type Gesture = [frames: number, switches: number, touchX: number, touchY: number];

export class Rig {
  readonly circuit: Circuit;
  readonly clock = new FrameClock();
  readonly hal: Hal;
  readonly console: Console;

  constructor(firmware: Firmware, circuit: Circuit, { seed, start }: Setup) {
    this.circuit = circuit;
    this.hal = {
      ...firmware.createHal(circuit.parts, () => null),
      clock: this.clock,
      entropy: { next: seeded(seed) },
    };
    this.console = firmware.boot(this.hal, { start });
  }

  perform([frames, switches, touchX, touchY]: Gesture) {
    this.circuit.hold(switches);
    if (touchX < 0) this.circuit.lift();
    else this.circuit.touch(touchX, touchY);
    for (let frame = 0; frame < frames; frame++) {
      if (++this.clock.frames % FRAMES_FOR_EACH_PICTURE === 0) this.circuit.hardware.onSensorFrame?.();
      this.console.frame();
    }
  }
}
