import keyValue, { type Store } from "embedded:storage/key-value";
import type { Storage } from "../types.ts";

const NAMESPACE = "parlour";

/** Not on the SDK's `preference`, which erases a value before it knows that the new one fits. */
export function createStorage(): Storage {
  let store: Store | undefined;
  // Opening writes the namespace, so it can fail like any write, and is then tried again.
  const opened = (): Store => (store ??= keyValue.open({ path: NAMESPACE }));
  return {
    read(key) {
      try {
        const value = opened().read(key);
        return value ? new Uint8Array(value) : null;
      } catch {
        return null;
      }
    },
    write(key, bytes) {
      opened().write(key, bytes);
    },
    remove(key) {
      opened().delete(key);
    },
  };
}
