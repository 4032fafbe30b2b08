import { SWITCHES, type Input, type Levels } from "../../hal/types.ts";
import type { Settings } from "../system/settings.ts";
import type { Key, Player, Steering } from "./keys.ts";
import { Lean } from "./lean.ts";

/** A switch's first edge counts at once, and its bounces in this time after do not. */
const DEBOUNCE_MS = 20;
const HOLD_FOR_BACK_MS = 600;
const REPEAT_AFTER_MS = 350;
const REPEAT_EVERY_MS = 110;

/** By the bit numbers of `SWITCHES`. */
const KEYS: readonly Key[] = [
  "up",
  "down",
  "left",
  "right",
  "up",
  "down",
  "left",
  "right",
  "ok",
  "next",
  "back",
  "peek",
  "hint",
];
const DIRECTION_BITS = 0xff;
const FIRST_BUTTON = 4;
const OK = 8;
/** The touch screen is debounced as one more switch. */
const TOUCH = KEYS.length;

export interface Listener {
  readonly steering?: Steering;
  key?(key: Key, player: Player): void;
  /** The finger has lifted; this is where it last was. */
  tap?(x: number, y: number): void;
}

/** Turns raw levels into keys and taps. */
export class Controls {
  readonly lean: Lean;
  /** What the last poll read. */
  levels: Readonly<Levels>;
  /** The debounced switches that are down, as `SWITCHES` bits. */
  held = 0;
  lastActiveAt = 0;
  /** Whether the last thing used was the touch screen, so that hints can suit it. */
  byTouch = false;
  /** Presses that may still act: they began on this screen, and have not been used up. */
  private live = 0;
  private readonly changedAt = new Float64Array(TOUCH + 1).fill(-Infinity);
  private readonly repeatAt = new Float64Array(OK);
  private touchX = 0;
  private touchY = 0;
  private screenChanged = false;
  private readonly input: Input;

  constructor(input: Input, settings: Settings) {
    this.input = input;
    this.levels = input.read();
    this.lean = new Lean(input, settings);
  }

  /** Keeps presses already begun from acting. Call it when the screen's meaning changes. */
  forgetPresses(): void {
    this.live = 0;
    this.screenChanged = true;
  }

  /** Reads the controls once. Returns whether the listener was told anything. */
  poll(now: number, listener: Listener): boolean {
    const levels = (this.levels = this.input.read());
    let raw = levels.switches | this.lean.read(levels);
    if (levels.touching) {
      raw |= 1 << TOUCH;
      this.touchX = levels.touchX;
      this.touchY = levels.touchY;
    }
    const changed = raw ^ this.held;
    let pending = changed | this.live;
    if (pending === 0) return false;

    this.lastActiveAt = now;
    this.screenChanged = false;
    let told = false;
    while (pending !== 0) {
      // A key can cost a save and a redraw, so another waits a frame. Only two players' moves must share one.
      if (told && !this.screenChanged && listener.steering !== "on-press") break;
      const bit = pending & -pending;
      pending ^= bit;
      const index = 31 - Math.clz32(bit);
      const isEdge = (changed & bit) !== 0 && now - this.changedAt[index] >= DEBOUNCE_MS;
      if (isEdge) {
        this.held ^= bit;
        this.changedAt[index] = now;
      }
      if (this.screenChanged) continue;
      if (!isEdge) told = this.whileHeld(index, now, listener) || told;
      else if (raw & bit) told = this.pressed(index, now, listener) || told;
      else told = this.released(index, listener) || told;
    }
    return told;
  }

  private pressed(index: number, now: number, listener: Listener): boolean {
    const bit = 1 << index;
    const steering = listener.steering ?? "on-release";
    const actsNow = (bit & DIRECTION_BITS) !== 0 && steering !== "on-release";
    this.byTouch = index === TOUCH;
    if (!actsNow || steering === "repeating") this.live |= bit;
    if (bit & DIRECTION_BITS) this.repeatAt[index] = actsNow ? now + REPEAT_AFTER_MS : Infinity;
    if (actsNow) tell(listener, index);
    return actsNow;
  }

  private whileHeld(index: number, now: number, listener: Listener): boolean {
    if ((this.live & (1 << index)) === 0) return false;
    if (index === OK && now - this.changedAt[OK] >= HOLD_FOR_BACK_MS) {
      this.live &= ~SWITCHES.ok;
      listener.key?.("back", 0);
      return true;
    }
    if (index >= OK || now < this.repeatAt[index] || listener.steering !== "repeating") return false;
    this.repeatAt[index] = now + REPEAT_EVERY_MS;
    tell(listener, index);
    return true;
  }

  private released(index: number, listener: Listener): boolean {
    const bit = 1 << index;
    if ((this.live & bit) === 0) return false;
    this.live &= ~bit;
    const actedOnPress = index < OK && this.repeatAt[index] !== Infinity;
    if (actedOnPress) return false;
    if (index === TOUCH) listener.tap?.(this.touchX, this.touchY);
    else tell(listener, index);
    return true;
  }
}

function tell(listener: Listener, index: number): void {
  listener.key?.(KEYS[index], index >= FIRST_BUTTON && index < OK ? 1 : 0);
}
