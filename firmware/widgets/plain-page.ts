import type { Painter } from "../drawing/painter.ts";
import type { Key } from "../input/keys.ts";
import type { Scene } from "../system/scenes.ts";
import type { System } from "../system/system.ts";
import { tapsBack } from "./page.ts";

/** A page with nothing to choose. Only Back, by key or by its arrow, closes it. */
export abstract class PlainPage implements Scene {
  abstract readonly name: string;
  protected readonly system: System;

  constructor(system: System) {
    this.system = system;
  }

  abstract draw(paint: Painter): void;

  key(key: Key): void {
    if (key === "back") this.system.scenes.pop();
  }

  tap(x: number, y: number): void {
    if (tapsBack(x, y)) this.system.scenes.pop();
  }
}
