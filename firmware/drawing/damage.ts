import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../hal/types.ts";
import { SCREEN, type Rect } from "./rect.ts";

/** Each rectangle is one more pass through the scene, so near ones are joined and their number is capped. */
const MAX_RECTS = 8;
const FREE_PIXELS = 400;

/** The parts of the screen that no longer show the truth. */
export class Damage {
  rects: Rect[] = [];

  get isWhole(): boolean {
    const first = this.rects[0];
    return first !== undefined && first.width === SCREEN_WIDTH && first.height === SCREEN_HEIGHT;
  }

  addAll(): void {
    this.rects = [SCREEN];
  }

  addRect(area: Rect): void {
    this.add(area.x, area.y, area.width, area.height);
  }

  add(x: number, y: number, width: number, height: number): void {
    const left = x < 0 ? 0 : x;
    const top = y < 0 ? 0 : y;
    const right = x + width > SCREEN_WIDTH ? SCREEN_WIDTH : x + width;
    const bottom = y + height > SCREEN_HEIGHT ? SCREEN_HEIGHT : y + height;
    if (left >= right || top >= bottom) return;

    let added: Rect = { x: left, y: top, width: right - left, height: bottom - top };
    const rects = this.rects;
    for (let index = this.partnerOf(added); index >= 0; index = this.partnerOf(added)) {
      added = union(added, rects[index]);
      rects[index] = rects[rects.length - 1];
      rects.pop();
    }
    rects.push(added);
  }

  /** Hands over the rectangles, and starts afresh. */
  take(): Rect[] {
    const rects = this.rects;
    this.rects = [];
    return rects;
  }

  /** The rectangle that wastes the fewest pixels when joined to this one, or -1 to keep it apart. */
  private partnerOf(added: Rect): number {
    const rects = this.rects;
    const addedPixels = added.width * added.height;
    let leastWaste = rects.length < MAX_RECTS ? FREE_PIXELS : Infinity;
    let partner = -1;
    for (let index = 0; index < rects.length; index++) {
      const other = rects[index];
      const both = union(added, other);
      const waste = both.width * both.height - other.width * other.height - addedPixels;
      if (waste < leastWaste) {
        leastWaste = waste;
        partner = index;
      }
    }
    return partner;
  }
}

function union(a: Rect, b: Rect): Rect {
  const x = a.x < b.x ? a.x : b.x;
  const y = a.y < b.y ? a.y : b.y;
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return { x, y, width: right - x, height: bottom - y };
}
