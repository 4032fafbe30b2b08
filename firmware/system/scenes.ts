import type { Damage } from "../drawing/damage.ts";
import type { Painter } from "../drawing/painter.ts";
import { covers, SCREEN, type Rect } from "../drawing/rect.ts";
import type { Controls, Listener } from "../input/controls.ts";

/** One screen or dialog. Only the top one gets input and `update`. */
export interface Scene extends Listener {
  /** As `parlour run` prints it. */
  readonly name: string;
  /** What it covers, every pixel of it, if not the whole screen. It stays the same while the scene is up. */
  readonly bounds?: Rect;
  /** It has been put on the stack. */
  enter?(): void;
  /** It is on top again. */
  resume?(): void;
  /** It is off the stack: the time to cancel tasks and close devices. */
  leave?(): void;
  /** A frame that `isTaken` by a callback has no room for anything big. */
  update?(elapsedMs: number, isTaken: boolean): void;
  /** Draws whatever of itself lies in `paint.area`, and changes nothing. */
  draw(paint: Painter): void;
  /** More for `parlour run` to print. A dialog's facts go on top of those of the scenes under it. */
  describe?(): Record<string, unknown>;
}

export class Scenes {
  private readonly stack: Scene[] = [];
  private readonly damage: Damage;
  private readonly controls: Controls;

  constructor(damage: Damage, controls: Controls) {
    this.damage = damage;
    this.controls = controls;
  }

  get top(): Scene {
    return this.stack[this.stack.length - 1];
  }

  has(scene: Scene): boolean {
    return this.stack.includes(scene);
  }

  push(scene: Scene): void {
    this.stack.push(scene);
    this.changed(scene);
    scene.enter?.();
  }

  pop(): void {
    this.drop();
    this.top.resume?.();
  }

  replace(scene: Scene): void {
    this.drop();
    this.push(scene);
  }

  /** Closes whatever lies over the scene. */
  popTo(scene: Scene): void {
    if (this.top === scene || !this.has(scene)) return;
    while (this.top !== scene) this.drop();
    scene.resume?.();
  }

  /** Closes the scene and whatever lies over it. */
  close(scene: Scene): void {
    const index = this.stack.indexOf(scene);
    if (index > 0) this.popTo(this.stack[index - 1]);
  }

  /** Goes back to the first scene. */
  home(): void {
    this.popTo(this.stack[0]);
  }

  /** Empties the stack after a fault, when any scene may fail again. */
  abandon(): void {
    while (this.stack.length > 0) {
      try {
        this.drop();
      } catch {
        // The first fault is the one to report.
      }
    }
  }

  draw(paint: Painter): void {
    const stack = this.stack;
    for (let index = this.lowestShowing(paint.area); index < stack.length; index++) {
      const scene = stack[index];
      if (!scene.bounds || paint.touchesRect(scene.bounds)) scene.draw(paint);
    }
  }

  describe(): { screen: string } & Record<string, unknown> {
    const facts = { screen: "" };
    for (const scene of this.stack.slice(this.lowestShowing(SCREEN)))
      Object.assign(facts, scene.describe?.());
    facts.screen = this.top.name;
    return facts;
  }

  private lowestShowing(area: Rect): number {
    let index = this.stack.length - 1;
    for (; index > 0; index--) {
      const bounds = this.stack[index].bounds;
      if (!bounds || covers(bounds, area)) break;
    }
    return index;
  }

  private drop(): void {
    const [scene] = this.stack.splice(-1);
    this.changed(scene);
    scene.leave?.();
  }

  private changed(scene: Scene): void {
    this.damage.addRect(scene.bounds ?? SCREEN);
    this.controls.forgetPresses();
  }
}
