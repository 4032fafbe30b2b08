import { expect, onTestFinished, test } from "vitest";
import { MAX_SLICE } from "../../firmware/pure/work.ts";
import { MAX_QR_LENGTH } from "../../firmware/widgets/qr-encoder.ts";
import { describeWith } from "../support/needs.ts";
import { loadOnXs } from "../support/xs.ts";

describeWith("xs", "a QR code on XS", () => {
  test.each([
    ["A", 240],
    ["http://192.168.4.1/#ABCD", 124],
    ["x".repeat(MAX_QR_LENGTH), 240],
  ])("of %s in %i pixels is made in slices that cost no more than they claim", async (text, side) => {
    const program = await loadOnXs(new URL("./qr-slices.ts", import.meta.url));
    onTestFinished(() => program.close());
    const costs = program.call("slices", text, side).result as [number, number][];
    expect(costs.length).toBeGreaterThan(100);
    const wrong = costs.filter(([claimed, spent]) => spent > claimed || claimed > MAX_SLICE);
    expect(wrong.join(" ")).toBe("");
  });
});
