// What the page and the command line agree on about a photo.

import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../hal/types.ts";
import type { Rectangle } from "./pixels.ts";

const MAX_MEGABYTES = 200;
const MAX_MEGAPIXELS = 120;

export const NOT_AN_IMAGE = "it is not an image, or it is damaged. Use a JPEG, PNG or WebP file";

/** What shows through a photo's clear parts. */
export const BACKDROP = "#ffffff";

export function problemWithFile(bytes: number): string | null {
  return bytes > MAX_MEGABYTES * 1e6 ? `it is over the limit of ${MAX_MEGABYTES} MB` : null;
}

export function problemWithSize(width: number, height: number): string | null {
  const tooMany = width * height > MAX_MEGAPIXELS * 1e6;
  return tooMany ? `at ${width}x${height} it is over the limit of ${MAX_MEGAPIXELS} megapixels` : null;
}

/** The largest part in the middle that has the screen's shape. */
export function cropToScreen(fullWidth: number, fullHeight: number): Rectangle {
  const scale = Math.min(fullWidth / SCREEN_WIDTH, fullHeight / SCREEN_HEIGHT);
  const width = Math.round(SCREEN_WIDTH * scale);
  const height = Math.round(SCREEN_HEIGHT * scale);
  return { x: (fullWidth - width) >> 1, y: (fullHeight - height) >> 1, width, height };
}
