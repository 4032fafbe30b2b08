export default class Bitmap {
  static readonly Gray16 = 4;
  static readonly RGB565LE = 7;
  static readonly RGB565BE = 8;
  readonly width: number;
  readonly height: number;
  readonly pixelFormat: number;
  readonly buffer: ArrayBuffer;
  readonly offset: number;

  constructor(width: number, height: number, pixelFormat: number, buffer: ArrayBuffer, offset: number) {
    const rowBytes = pixelFormat === Bitmap.Gray16 ? Math.ceil(width / 2) : width * 2;
    if (offset < 0 || offset + rowBytes * height > buffer.byteLength) throw new RangeError("invalid");
    this.width = width;
    this.height = height;
    this.pixelFormat = pixelFormat;
    this.buffer = buffer;
    this.offset = offset;
  }
}
