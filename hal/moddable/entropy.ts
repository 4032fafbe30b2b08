import type { Entropy } from "../types.ts";

/** On an ESP32 `Math.random` is the hardware generator. Other hosts of XS give it under 32 bits. */
export function createEntropy(): Entropy {
  const half = (): number => (Math.random() * 0x10000) & 0xffff;
  return { next: () => ((half() << 16) | half()) >>> 0 };
}
