import { SOUNDS, type SoundName } from "#generated/sounds";
import type { Hal } from "../../hal/types.ts";
import { MAX_VOLUME, type Settings } from "./settings.ts";

export class Speaker {
  private readonly hal: Hal;
  private readonly settings: Settings;
  private readonly samples: ArrayBuffer;

  constructor(hal: Hal, settings: Settings) {
    this.hal = hal;
    this.settings = settings;
    this.samples = hal.flash.read("sounds");
  }

  play(name: SoundName): void {
    const level = this.settings.values.volume / MAX_VOLUME;
    if (level === 0) return;
    const { start, count } = SOUNDS[name];
    // Squared, so that the steps sound even.
    this.hal.audio.play(new Int16Array(this.samples, 2 * start, count), level * level);
  }
}
