import { COLOURS, type Sprite } from "#generated/art";
import type { Painter } from "../../drawing/painter.ts";
import { holdsPoint, inset, rect, type Rect } from "../../drawing/rect.ts";
import type { Damage } from "../../drawing/damage.ts";

export interface Tool {
  readonly icon: Sprite;
  readonly label: string;
  /** The key that does the same, where nothing else says so. */
  readonly key?: string;
  use(): void;
}

const GAP = 3;

/** Touch buttons that share a box, in a column or a row. */
export class Toolbar {
  private tools: readonly Tool[] = [];
  private readonly damage: Damage;
  private readonly box: Rect;

  constructor(damage: Damage, box: Rect) {
    this.damage = damage;
    this.box = box;
  }

  set(tools: readonly Tool[]): void {
    this.tools = tools;
    this.damage.addRect(this.box);
  }

  /** Returns whether the tap was on a button. */
  tap(x: number, y: number): boolean {
    const tool = this.tools.find((_, index) => holdsPoint(inset(this.boxOf(index), -GAP + 1), x, y));
    tool?.use();
    return tool !== undefined;
  }

  draw(paint: Painter): void {
    if (!paint.touchesRect(this.box)) return;
    this.tools.forEach(({ icon, label, key }, index) => {
      const box = this.boxOf(index);
      const middle = box.x + (box.width >> 1);
      const top = box.y + ((box.height - icon.height - (key ? 22 : 11)) >> 1);
      paint.plate(COLOURS.panelLight, box);
      paint.icon(icon, COLOURS.gold, middle - (icon.width >> 1), top);
      paint.textCentred(label, paint.small, COLOURS.ink, middle, top + icon.height + 3);
      if (key) paint.textCentred(key, paint.small, COLOURS.dim, middle, top + icon.height + 14);
    });
  }

  private boxOf(index: number): Rect {
    const { x, y, width, height } = this.box;
    const pitch = Math.floor((Math.max(width, height) + GAP) / this.tools.length);
    return width > height
      ? rect(x + index * pitch, y, pitch - GAP, height)
      : rect(x, y + index * pitch, width, pitch - GAP);
  }
}
