import { hardware } from "../hardware.ts";

export default class Digital {
  static readonly InputPullUp = 1;
  readonly #pin: number;
  readonly #pulledUp: boolean;

  constructor({ pin, mode }: { pin: number; mode: number }) {
    if (!(pin >= 0 && pin <= 48)) throw new Error("invalid pin");
    hardware().claim(pin);
    this.#pin = pin;
    this.#pulledUp = mode === Digital.InputPullUp;
  }

  read() {
    return this.#pulledUp && !hardware().grounded.has(this.#pin) ? 1 : 0;
  }
}
