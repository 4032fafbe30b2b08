import jsQR from "jsqr";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../hal/types.ts";

/** The text of the QR code on a screen of RGB565 pixels, as an independent decoder reads it. */
export function readQr(screen: Uint16Array) {
  const rgba = new Uint8ClampedArray(screen.length * 4);
  screen.forEach((colour, at) =>
    rgba.set([(colour >> 8) & 0xf8, (colour >> 3) & 0xfc, (colour << 3) & 0xf8, 255], at * 4),
  );
  return jsQR(rgba, SCREEN_WIDTH, SCREEN_HEIGHT, { inversionAttempts: "dontInvert" })?.data;
}
