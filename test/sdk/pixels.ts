import { expect } from "vitest";
import { SCREEN_WIDTH } from "../../hal/types.ts";

/** `sent` is what real Poco sent to the panel, and `drawn` what the framebuffer did. */
export function expectSamePixels(sent: Uint8Array, drawn: Uint16Array, name: string) {
  const pixels = new Uint16Array(new Uint8Array(sent).buffer);
  const wrong = [...drawn.keys()].filter((at) => pixels[at] !== drawn[at]);
  const first = wrong.slice(0, 3).map((at) => {
    const place = `${at % SCREEN_WIDTH}, ${Math.floor(at / SCREEN_WIDTH)}`;
    return `${place} is ${pixels[at]?.toString(16)}, not ${drawn[at].toString(16)}`;
  });
  expect(wrong.length, `${name}: ${first.join("; ")}`).toBe(0);
}
