/** A pixel that shows what lies under it. Any other is an RGB565 colour. */
export const CLEAR = -1;

export class Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;

  constructor(width: number, height: number, pixelAt: (x: number, y: number) => number = () => CLEAR) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.pixels[y * width + x] = pixelAt(x, y);
    }
  }

  get opaque(): boolean {
    return !this.pixels.includes(CLEAR);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  at(x: number, y: number): number {
    return this.contains(x, y) ? this.pixels[y * this.width + x] : CLEAR;
  }

  /** Whatever falls outside is cut off. */
  draw(source: Raster, left: number, top: number): void {
    for (let y = 0; y < source.height; y++) {
      for (let x = 0; x < source.width; x++) {
        const pixel = source.at(x, y);
        if (pixel === CLEAR || !this.contains(left + x, top + y)) continue;
        this.pixels[(top + y) * this.width + left + x] = pixel;
      }
    }
  }

  mirrored(): Raster {
    return new Raster(this.width, this.height, (x, y) => this.at(this.width - 1 - x, y));
  }

  flipped(): Raster {
    return new Raster(this.width, this.height, (x, y) => this.at(x, this.height - 1 - y));
  }

  /** A quarter turn clockwise. */
  turned(): Raster {
    return new Raster(this.height, this.width, (x, y) => this.at(y, this.height - 1 - x));
  }

  repeated(width: number, height: number): Raster {
    return new Raster(width, height, (x, y) => this.at(x % this.width, y % this.height));
  }
}
