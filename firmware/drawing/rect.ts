import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../hal/types.ts";

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const SCREEN: Rect = { x: 0, y: 0, width: SCREEN_WIDTH, height: SCREEN_HEIGHT };

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function holdsPoint(area: Rect, x: number, y: number): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function covers(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** A negative margin grows it. */
export function inset(area: Rect, margin: number): Rect {
  return rect(area.x + margin, area.y + margin, area.width - 2 * margin, area.height - 2 * margin);
}

export function centreOf(box: Rect): number[] {
  return [box.x + (box.width >> 1), box.y + (box.height >> 1)];
}
