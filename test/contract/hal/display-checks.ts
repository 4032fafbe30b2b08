import { type Display, DISPLAY_LIST_BYTES } from "../../../hal/types.ts";
import { type Check, same, throws } from "./cues.ts";

const [K, R, G, B, W] = [0x0000, 0xf800, 0x07e0, 0x001f, 0xffff];

function paint(display: Display, [x, y, width, height]: number[], draw: () => void = () => undefined) {
  display.begin(x, y, width, height);
  display.fill(K, x, y, width, height);
  draw();
  display.end();
}

function write(display: Display, pixels: ArrayBuffer, byteOffset: number, colours: number[]) {
  const view = new DataView(pixels, byteOffset);
  colours.forEach((colour, at) => view.setUint16(at * 2, colour, display.byteOrder === "little-endian"));
}

function bitmapOf(display: Display, width: number, colours: number[]) {
  const pixels = display.makePixels(colours.length * 2);
  write(display, pixels, 0, colours);
  return display.makeBitmap(width, colours.length / width, pixels, 0);
}

function maskOf(display: Display, width: number, bytes: number[]) {
  const levels = display.makePixels(bytes.length);
  new Uint8Array(levels).set(bytes);
  return display.makeMask(width, (bytes.length * 2) / width, levels);
}

/** "A" is one pixel on the top line, and "é" two pixels, one across and one down. */
function tinyFont(display: Display) {
  const shorts = (...values: number[]) => values.flatMap((value) => [value & 255, value >> 8]);
  const block = (number: number, bytes: number[]) => [number, ...shorts(bytes.length, 0), ...bytes];
  const file = [
    ...[66, 77, 70, 3],
    ...block(1, [...shorts(2, 0, 100, 0, 0, 0, 0), 0]),
    ...block(2, [...shorts(2, 2, 4, 1, 1, 0, 0), 0]),
    ...block(3, [0]),
    ...block(4, shorts(65, 0, 0, 0, 1, 1, 0, 0, 2, 0, 233, 0, 1, 0, 2, 1, 1, 1, 3, 0)),
  ];
  return display.makeFont(new Uint8Array(file).buffer, maskOf(display, 4, [0x00, 0x0f]));
}

export const DISPLAY_CHECKS: Record<string, Check> = {
  *"a fill is clipped to its rectangle, and leaves the rest of the screen"({ display }) {
    paint(display, [10, 20, 4, 1]);
    paint(display, [11, 20, 2, 1], () => display.fill(R, -50, -50, 500, 500));
    yield { screenShows: [[K, R, R, K]], x: 10, y: 20 };
  },

  *"a rectangle is clipped to the screen"({ display }) {
    paint(display, [318, 239, 10, 10], () => display.fill(G, 319, 0, 10, 300));
    paint(display, [-4, -4, 6, 5], () => display.fill(B, -4, -4, 5, 5));
    yield { screenShows: [[K, G]], x: 318, y: 239 };
    yield { screenShows: [[B, K]], x: 0, y: 0 };
  },

  *"a blit copies part of a bitmap in the display's byte order"({ display }) {
    const bitmap = bitmapOf(display, 3, [W, W, W, W, R, G, W, B, R]);
    paint(display, [0, 0, 4, 2], () => {
      display.blit(bitmap, 2, 0, 1, 1, 2, 2);
      display.blit(bitmap, -1, -1, 1, 1, 2, 2);
    });
    yield {
      screenShows: [
        [R, K, R, G],
        [K, K, B, R],
      ],
      x: 0,
      y: 0,
    };
  },

  *"a bitmap starts at its offset, and shows later writes"({ display }) {
    const pixels = display.makePixels(8);
    const bitmap = display.makeBitmap(2, 1, pixels, 4);
    same([...new Uint8Array(pixels)], [0, 0, 0, 0, 0, 0, 0, 0], "new pixels");
    same([bitmap.width, bitmap.height], [2, 1], "its size");
    for (const colours of [
      [R, G],
      [B, R],
    ]) {
      write(display, pixels, 4, colours);
      paint(display, [0, 0, 2, 1], () => display.blit(bitmap, 0, 0, 0, 0, 2, 1));
      yield { screenShows: [colours], x: 0, y: 0 };
    }
  },

  *"a mask is read high nibble first, at the same place as the source"({ display }) {
    const bitmap = bitmapOf(display, 4, [W, W, W, W, W, R, G, B]);
    const mask = maskOf(display, 4, [0x00, 0x00, 0xf0, 0xf0]);
    paint(display, [0, 0, 3, 2], () => {
      display.blitMasked(bitmap, mask, 0, 0, 1, 1, 3, 1);
      display.stencil(mask, G, 0, 1, 1, 1, 3, 1);
    });
    yield {
      screenShows: [
        [R, K, B],
        [G, K, G],
      ],
      x: 0,
      y: 0,
    };
  },

  *"the levels between solid and clear blend"({ display }) {
    const mask = maskOf(display, 4, [0x07, 0x8e]);
    paint(display, [0, 0, 4, 1], () => display.stencil(mask, W, 0, 0, 0, 0, 4, 1));
    yield { screenShows: [[W, 0x8c71, 0x738e, 0x1082]], x: 0, y: 0 };
  },

  *"text is set from the top of its line, without the characters that the font lacks"({ display }) {
    const font = tinyFont(display);
    same([font.height, display.textWidth("A?éA", font), display.textWidth("", font)], [2, 7, 0], "sizes");
    paint(display, [0, 0, 6, 2], () => display.text("A?éA", font, R, 0, 0));
    yield {
      screenShows: [
        [R, K, K, K, K, R],
        [K, K, K, R, R, K],
      ],
      x: 0,
      y: 0,
    };
  },

  *"a full display list throws and draws nothing, and what is clipped away takes no room"({ display }) {
    const fills = (count: number, colour: number, x: number) =>
      paint(display, [0, 0, 1, 1], () => {
        for (let fill = 0; fill < count; fill++) display.fill(colour, x, 0, 1, 1);
      });
    const room = Math.floor(DISPLAY_LIST_BYTES / 12);
    fills(room * 2, B, 5);
    fills(room - 1, G, 0);
    throws(() => fills(room, R, 0), "one fill too many");
    yield { screenShows: [[G]], x: 0, y: 0 };
  },

  *"a source rectangle outside its bitmap throws"({ display }) {
    const bitmap = bitmapOf(display, 2, [R, G]);
    paint(display, [0, 0, 1, 1]);
    throws(() => paint(display, [0, 0, 1, 1], () => display.blit(bitmap, 0, 0, 1, 0, 2, 1)), "the blit");
    yield { screenShows: [[K]], x: 0, y: 0 };
  },
};
