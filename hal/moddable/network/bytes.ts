export function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** What follows the first `count` bytes. When that is nothing, it does not keep their buffer alive. */
export function after(bytes: Uint8Array, count: number): Uint8Array {
  return count < bytes.length ? bytes.subarray(count) : new Uint8Array(0);
}
