import { AXIS_RANGE, type Input, type Levels } from "../../hal/types.ts";
import type { Settings } from "../system/settings.ts";
import { leanToSwitch } from "./stick.ts";

/** A stick that first answers further out than this is being held, so that is not its centre. */
const MAX_REST_OFFSET = 0.35 * AXIS_RANGE;
/** So that about 15 degrees of tilt is a push. */
const TILT_GAIN = 2;

/** The direction given by the analog stick, or by tilting the console. */
export class Lean {
  /** Centred and turned as the settings say. */
  x = 0;
  y = 0;
  private held = 0;
  private stickRest: { x: number; y: number } | null = null;
  private tiltRest: { x: number; y: number } | null = null;
  private readonly input: Input;
  private readonly settings: Settings;

  constructor(input: Input, settings: Settings) {
    this.input = input;
    this.settings = settings;
  }

  /** Returns the bit of one direction's switch, or 0. */
  read(levels: Readonly<Levels>): number {
    this.x = this.y = 0;
    if (levels.hasStick) this.addStick(levels.stickX, levels.stickY);
    else this.stickRest = null;
    if (this.settings.values.tilt) this.addTilt();
    else this.tiltRest = null;
    return (this.held = leanToSwitch(this.x, this.y, this.held));
  }

  private addStick(rawX: number, rawY: number): void {
    const values = this.settings.values;
    const rest = values.stickCentre ?? (this.stickRest ??= restingPlace(rawX, rawY));
    const x = rawX - rest.x;
    const y = rawY - rest.y;
    this.x = (values.swapAxes ? y : x) * (values.flipX ? -1 : 1);
    this.y = (values.swapAxes ? x : y) * (values.flipY ? -1 : 1);
  }

  private addTilt(): void {
    const tilt = this.input.readTilt?.();
    if (!tilt) return;
    const rest = (this.tiltRest ??= { x: tilt.x, y: tilt.y });
    this.x += (tilt.x - rest.x) * TILT_GAIN;
    this.y += (tilt.y - rest.y) * TILT_GAIN;
  }
}

function restingPlace(x: number, y: number): { x: number; y: number } {
  return Math.abs(x) > MAX_REST_OFFSET || Math.abs(y) > MAX_REST_OFFSET ? { x: 0, y: 0 } : { x, y };
}
