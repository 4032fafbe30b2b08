import { COLOURS } from "#generated/art";
import { SCREEN_WIDTH } from "../../../hal/types.ts";
import type { Painter } from "../../drawing/painter.ts";
import { rect } from "../../drawing/rect.ts";
import { Calibrator, type CalibrationStep } from "../../input/calibrator.ts";
import type { System } from "../../system/system.ts";
import { drawPage } from "../../widgets/page.ts";
import { PlainPage } from "../../widgets/plain-page.ts";
import { DIAL_SIZE, StickDial } from "./stick-dial.ts";

const PROMPT = rect(0, 48, SCREEN_WIDTH, 24);
const NO_STICK = "No analog stick answers.";
const PROMPTS: Record<CalibrationStep, string> = {
  centre: "Let go of the stick.",
  up: "Push it up.",
  right: "Now push it right.",
  release: "Let go again.",
};

/** Leads the player through a `Calibrator`, and keeps what it finds. */
export class Calibration extends PlainPage {
  readonly name = "hardware/calibration";
  private readonly dial: StickDial;
  private calibrator = new Calibrator();
  private prompt = "";

  constructor(system: System) {
    super(system);
    this.dial = new StickDial(system.damage, (SCREEN_WIDTH - DIAL_SIZE) / 2, 92);
  }

  enter(): void {
    this.update(0);
  }

  update(elapsedMs: number): void {
    const { controls, settings, scenes, notice, damage } = this.system;
    const { hasStick, stickX, stickY } = controls.levels;
    // What is plugged in next may be another stick.
    if (!hasStick) this.calibrator = new Calibrator();
    const found = hasStick ? this.calibrator.take(stickX, stickY, elapsedMs) : null;
    if (found) {
      settings.change(found);
      scenes.pop();
      notice.show("The stick is calibrated.");
      return;
    }
    this.dial.point(stickX, stickY);
    const prompt = hasStick ? PROMPTS[this.calibrator.step] : NO_STICK;
    if (prompt !== this.prompt) damage.addRect(PROMPT);
    this.prompt = prompt;
  }

  draw(paint: Painter): void {
    drawPage(paint, "Calibrate", "The dot may go the wrong way for now. Back cancels.");
    paint.textCentred(this.prompt, paint.title, COLOURS.ink, SCREEN_WIDTH / 2, PROMPT.y);
    this.dial.draw(paint);
  }

  describe(): Record<string, unknown> {
    return { prompt: this.prompt };
  }
}
