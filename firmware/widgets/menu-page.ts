import type { Painter } from "../drawing/painter.ts";
import { rect, type Rect } from "../drawing/rect.ts";
import type { Key } from "../input/keys.ts";
import type { Scene } from "../system/scenes.ts";
import type { System } from "../system/system.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { drawPage, FOOTER, tapsBack } from "./page.ts";

const ROW_HEIGHT = 26;
const WHOLE_PAGE = rect(20, 36, 280, 7 * ROW_HEIGHT);

/** A titled page that is mostly a menu. Its rows are asked for again after each input, and on `refresh`. */
export abstract class MenuPage implements Scene {
  abstract readonly name: string;
  protected abstract readonly title: string;
  protected readonly system: System;
  protected readonly menu: Menu;
  private help = "";

  constructor(system: System, box: Rect = WHOLE_PAGE, rowHeight = ROW_HEIGHT) {
    this.system = system;
    this.menu = new Menu(system, box, rowHeight, []);
  }

  protected abstract items(): readonly MenuItem[];

  enter(): void {
    this.refresh();
  }

  resume(): void {
    this.refresh();
  }

  key(key: Key): void {
    if (key === "back") return this.back();
    this.menu.key(key);
    const onlyMoved = key === "up" || key === "down" || key === "next";
    if (onlyMoved) this.refreshHelp();
    else this.refresh();
  }

  tap(x: number, y: number): void {
    if (tapsBack(x, y)) return this.back();
    this.menu.tap(x, y);
    this.refresh();
  }

  draw(paint: Painter): void {
    drawPage(paint, this.title, this.help);
    this.menu.draw(paint);
  }

  describe(): Record<string, unknown> {
    return this.menu.describe();
  }

  protected back(): void {
    this.system.scenes.pop();
  }

  protected refresh(): void {
    if (!this.system.scenes.has(this)) return;
    this.menu.setItems(this.items());
    this.refreshHelp();
  }

  private refreshHelp(): void {
    const help = this.menu.items[this.menu.selected]?.help ?? "";
    if (help !== this.help) this.system.damage.addRect(FOOTER);
    this.help = help;
  }
}
