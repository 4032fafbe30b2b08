import { hardware } from "../hardware.ts";

/** Five pages of 126 entries, of 32 bytes each. A value takes two more for its headings. */
const ENTRIES = 5 * 126;
const LONGEST_KEY = 15;

const entriesFor = (value: Uint8Array) => 2 + Math.ceil(value.length / 32);

function nvs(key = "") {
  if (hardware().nvsFails) throw new Error("ESP_FAIL");
  if (key.length > LONGEST_KEY) throw new Error("ESP_ERR_NVS_KEY_TOO_LONG");
  return hardware().nvs;
}

const store = {
  read: (key: string) => nvs(key).get(key)?.slice().buffer,
  write(key: string, value: Uint8Array) {
    // The old value is erased only after the new one is written.
    const used = [...nvs(key).values(), value].reduce((sum, kept) => sum + entriesFor(kept), 0);
    if (used > ENTRIES) throw new Error("ESP_ERR_NVS_NOT_ENOUGH_SPACE");
    nvs().set(key, new Uint8Array(value));
  },
  delete: (key: string) => void nvs(key).delete(key),
};

export default {
  open({ path }: { path: string }) {
    nvs(path);
    return store;
  },
};
