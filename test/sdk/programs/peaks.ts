import Debug from "debug";
import Instrumentation from "instrumentation";

/** On the 64-bit host of the simulator. */
const SLOT_BYTES = 32;

/** The most that XS has had in use whenever it was measured. */
export class Peaks {
  slots = 0;
  chunkBytes = 0;
  stackSlots = 0;

  measure() {
    Debug.gc();
    this.slots = Math.max(this.slots, reading("XS Slot Heap Used") / SLOT_BYTES);
    this.chunkBytes = Math.max(this.chunkBytes, reading("XS Chunk Heap Used"));
    this.stackSlots = Math.max(this.stackSlots, reading("XS Stack Used") / SLOT_BYTES);
  }
}

function reading(name: string): number {
  return Instrumentation.get(Instrumentation.map(name));
}
