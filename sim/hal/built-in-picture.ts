import { ATLAS_WIDTH, PICTURES } from "#generated/art";
import type { ByteOrder, Flash } from "../../hal/types.ts";
import { type Picture, SCREEN_PIXELS, swapBytes } from "./pixels.ts";

/** What a desktop's camera sees until it is shown something else. */
export function builtInPicture(flash: Flash, byteOrder: ByteOrder): Picture {
  // A picture is as wide as the atlas, so its rows follow each other.
  const picture = new Uint16Array(flash.read("art"), PICTURES[0].sprite.y * ATLAS_WIDTH * 2, SCREEN_PIXELS);
  return byteOrder === "big-endian" ? picture.map(swapBytes) : picture;
}
