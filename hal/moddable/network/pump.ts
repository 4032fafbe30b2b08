import type { Timers } from "./sdk.ts";

const TURN_MS = 10;

export interface Pumped {
  /** Sends what it can. Every waiting wire does this in every turn. */
  flush(): void;
  /** Does one bounded piece of receiving, and says whether there was any. One wire a turn does. */
  step(): boolean;
}

/** Shares the processor among the wires, so that no amount of traffic holds up a frame. It rests when they do. */
export class Pump {
  readonly #timers: Timers;
  readonly #waiting: Pumped[] = [];
  #isScheduled = false;

  constructor(timers: Timers) {
    this.#timers = timers;
  }

  wake(wire: Pumped): void {
    if (!this.#waiting.includes(wire)) this.#waiting.push(wire);
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    this.#timers.set(() => this.turn(), TURN_MS);
  }

  private turn(): void {
    this.#isScheduled = false;
    const wires = this.#waiting.splice(0);
    for (const wire of wires) wire.flush();
    const busy = wires.findIndex((wire) => wire.step());
    if (busy < 0) return;
    // The busy one goes to the back, even if its step has woken it.
    const woken = this.#waiting.splice(0).filter((wire) => wire !== wires[busy]);
    for (const wire of [...wires.slice(busy + 1), ...woken, wires[busy]]) this.wake(wire);
  }
}
