/** A source of 32 random bits, as an unsigned integer. */
export type Random = () => number;

const RANGE = 0x1_0000_0000;

/** A whole number from 0 up to, but not including, `limit`, each with the same chance. */
export function below(random: Random, limit: number): number {
  const fairRange = RANGE - (RANGE % limit);
  let bits = random();
  while (bits >= fairRange) bits = random();
  return bits % limit;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[below(random, items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    const item = result[last];
    result[last] = result[other];
    result[other] = item;
  }
  return result;
}

/** A repeatable stream, for scripts and tests. It is predictable, so it never deals a real game. */
export function seeded(seed: number): Random {
  let counter = scramble(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) >>> 0;
  };
}

/** MurmurHash3's finalizer. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
