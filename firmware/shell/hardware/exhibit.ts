import type { Painter } from "../../drawing/painter.ts";
import type { Key } from "../../input/keys.ts";
import type { Scene } from "../../system/scenes.ts";
import type { System } from "../../system/system.ts";

/** A screen that is only looked at. OK, Back or a tap closes it. */
export abstract class Exhibit implements Scene {
  abstract readonly name: string;
  protected readonly system: System;

  constructor(system: System) {
    this.system = system;
  }

  abstract draw(paint: Painter): void;

  key(key: Key): void {
    if (key === "ok" || key === "back") this.system.scenes.pop();
  }

  tap(): void {
    this.system.scenes.pop();
  }
}
