// All art lies in one bitmap and one mask, so the firmware holds two objects for it and not hundreds.

import type { ByteOrder } from "../../hal/types.ts";
import { CLEAR, Raster } from "./raster.ts";

export const ATLAS_WIDTH = 320;

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** From the top: what needs the mask, then the opaque sprites, then the full-screen pictures. */
export class Atlas {
  readonly maskRows: number;
  readonly coreRows: number;
  readonly raster: Raster;
  readonly #places = new Map<Raster, Place>();
  /** The first free row of each column. */
  readonly #skyline = new Array<number>(ATLAS_WIDTH).fill(0);

  constructor(masked: readonly Raster[], opaque: readonly Raster[], pictures: readonly Raster[]) {
    this.maskRows = this.#pack(masked);
    this.coreRows = this.#pack(opaque);
    this.raster = new Raster(ATLAS_WIDTH, this.#pack(pictures));
    for (const [raster, { x, y }] of this.#places) this.raster.draw(raster, x, y);
  }

  placeOf(raster: Raster): Place {
    const place = this.#places.get(raster);
    if (!place) throw new Error("That raster is not in the atlas.");
    return place;
  }

  encodePixels(order: ByteOrder): Uint8Array {
    const bytes = new DataView(new ArrayBuffer(this.raster.pixels.length * 2));
    this.raster.pixels.forEach((pixel, index) => {
      if (pixel !== CLEAR) bytes.setUint16(index * 2, pixel, order === "little-endian");
    });
    return new Uint8Array(bytes.buffer);
  }

  encodeMask(): Uint8Array {
    const level = (index: number): number => (this.raster.pixels[index] === CLEAR ? 15 : 0);
    const length = (ATLAS_WIDTH * this.maskRows) / 2;
    return Uint8Array.from({ length }, (_, index) => (level(index * 2) << 4) | level(index * 2 + 1));
  }

  /** Puts each as high as it will go, tallest first. Gives the rows used so far. */
  #pack(rasters: readonly Raster[]): number {
    for (const raster of rasters.toSorted((a, b) => b.height - a.height || b.width - a.width)) {
      const { width, height } = raster;
      let best = { x: 0, y: Infinity };
      // An even column starts on a whole byte of the mask.
      for (let x = 0; x + width <= ATLAS_WIDTH; x += 2) {
        const y = Math.max(...this.#skyline.slice(x, x + width));
        if (y < best.y) best = { x, y };
      }
      this.#skyline.fill(best.y + height, best.x, best.x + width);
      this.#places.set(raster, { ...best, width, height });
    }
    return Math.max(...this.#skyline);
  }
}
