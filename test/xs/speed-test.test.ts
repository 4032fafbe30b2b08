import { expect, onTestFinished, test } from "vitest";
import { CHURN_BYTECODES } from "../../firmware/shell/hardware/trials.ts";
import { describeWith } from "../support/needs.ts";
import { loadOnXs } from "../support/xs.ts";

describeWith("xs", "the speed test on XS", () => {
  test("times as many bytecodes as it says, to within 1%", async () => {
    const program = await loadOnXs(new URL("../../firmware/shell/hardware/trials.ts", import.meta.url));
    onTestFinished(() => program.close());
    const { bytecodes } = program.call("churn");
    expect(Math.abs(bytecodes - CHURN_BYTECODES), `${bytecodes}`).toBeLessThan(CHURN_BYTECODES / 100);
  });
});
