import { expect, test } from "vitest";
import { below, seeded, shuffled } from "../../../firmware/pure/random.ts";

test("below draws again where the remainder would favour small numbers", () => {
  const bits = [0xffffffff, 7];
  expect(below(() => bits.shift()!, 6)).toBe(1);
});

test("a seed repeats its stream, and its neighbour gives another", () => {
  const stream = (seed) => Array.from({ length: 4 }, seeded(seed));
  expect(stream(1)).toEqual(stream(1));
  expect(stream(1).filter((bits) => stream(2).includes(bits))).toEqual([]);
});

test("every order of a shuffle comes up about as often", () => {
  const random = seeded(3);
  const counts = new Map();
  for (let round = 0; round < 6000; round++) {
    const order = shuffled(random, ["a", "b", "c"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
