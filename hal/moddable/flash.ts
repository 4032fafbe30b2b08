import Resource from "Resource";
import type { ByteOrder, Flash } from "../types.ts";

/** A resource is no ArrayBuffer by descent, but XS makes views on it all the same. */
export function createFlash(byteOrder: ByteOrder): Flash {
  return {
    read: (name) => new Resource(name === "art" ? `art-${byteOrder}` : name) as unknown as ArrayBuffer,
  };
}
