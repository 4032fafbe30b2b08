import { ATLAS_WIDTH, MASK_ROWS, type Sprite } from "#generated/art";
import type { Bitmap, Colour, Display, Flash, Font, Mask } from "../../hal/types.ts";
import { SCREEN, type Rect } from "./rect.ts";

/** Draws art and text. Scenes use it only inside their `draw`, apart from measuring. */
export class Painter {
  readonly display: Display;
  readonly small: Font;
  readonly body: Font;
  readonly title: Font;
  readonly atlas: Bitmap;
  /** The damaged rectangle being drawn. The display clips to it. */
  area: Rect = SCREEN;
  private readonly mask: Mask;

  constructor(display: Display, flash: Flash) {
    const art = flash.read("art");
    this.display = display;
    this.atlas = display.makeBitmap(ATLAS_WIDTH, art.byteLength / (2 * ATLAS_WIDTH), art, 0);
    this.mask = display.makeMask(ATLAS_WIDTH, MASK_ROWS, flash.read("art-mask"));
    this.small = display.makeFont(flash.read("font-small"), this.mask);
    this.body = display.makeFont(flash.read("font-body"), this.mask);
    this.title = display.makeFont(flash.read("font-title"), this.mask);
  }

  /** Whether anything drawn there would show. Skipping what would not keeps a frame cheap. */
  touches(x: number, y: number, width: number, height: number): boolean {
    const area = this.area;
    return y < area.y + area.height && y + height > area.y && x < area.x + area.width && x + width > area.x;
  }

  touchesRect(box: Rect): boolean {
    return this.touches(box.x, box.y, box.width, box.height);
  }

  clear(colour: Colour): void {
    this.fillRect(colour, this.area);
  }

  fill(colour: Colour, x: number, y: number, width: number, height: number): void {
    this.display.fill(colour, x, y, width, height);
  }

  fillRect(colour: Colour, box: Rect): void {
    this.display.fill(colour, box.x, box.y, box.width, box.height);
  }

  /** A filled box with its corner pixels left off. */
  plate(colour: Colour, box: Rect): void {
    const { x, y, width, height } = box;
    this.display.fill(colour, x + 1, y, width - 2, height);
    this.display.fill(colour, x, y + 1, width, height - 2);
  }

  /** A border just inside the box. */
  outline(colour: Colour, box: Rect, thickness = 1): void {
    const { x, y, width, height } = box;
    const display = this.display;
    display.fill(colour, x, y, width, thickness);
    display.fill(colour, x, y + height - thickness, width, thickness);
    display.fill(colour, x, y, thickness, height);
    display.fill(colour, x + width - thickness, y, thickness, height);
  }

  sprite(sprite: Sprite, x: number, y: number): void {
    if (sprite.opaque) this.display.blit(this.atlas, x, y, sprite.x, sprite.y, sprite.width, sprite.height);
    else
      this.display.blitMasked(this.atlas, this.mask, x, y, sprite.x, sprite.y, sprite.width, sprite.height);
  }

  /** The shape of a sprite that has clear pixels, in one colour. */
  icon(sprite: Sprite, colour: Colour, x: number, y: number): void {
    this.display.stencil(this.mask, colour, x, y, sprite.x, sprite.y, sprite.width, sprite.height);
  }

  text(text: string, font: Font, colour: Colour, x: number, y: number): void {
    this.display.text(text, font, colour, x, y);
  }

  textCentred(text: string, font: Font, colour: Colour, middle: number, y: number): void {
    this.display.text(text, font, colour, middle - (this.display.textWidth(text, font) >> 1), y);
  }

  textRight(text: string, font: Font, colour: Colour, right: number, y: number): void {
    this.display.text(text, font, colour, right - this.display.textWidth(text, font), y);
  }

  /** Lines from `wrap`, one under another. */
  lines(lines: readonly string[], font: Font, colour: Colour, x: number, y: number): void {
    const height = font.height;
    for (let index = 0; index < lines.length; index++) {
      this.display.text(lines[index], font, colour, x, y + index * height);
    }
  }

  widthOf(text: string, font: Font): number {
    return this.display.textWidth(text, font);
  }
}
