import type { ByteOrder, Flash } from "../../hal/types.ts";

/** Flash over the files of `build/flash`, however they are fetched. */
export function flashOver(file: (name: string) => ArrayBuffer | undefined, byteOrder: ByteOrder): Flash {
  return {
    read(name) {
      const content = file(name === "art" ? `art-${byteOrder}` : name);
      if (content === undefined) throw new Error(`There is no "${name}" in flash.`);
      return content;
    },
  };
}
