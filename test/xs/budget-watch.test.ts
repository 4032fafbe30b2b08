import { expect, onTestFinished, test } from "vitest";
import { missed } from "../bench/section.ts";
import { BudgetWatch } from "../support/budget-watch.ts";
import { Driver } from "../support/driver.ts";
import { describeWith } from "../support/needs.ts";
import { bootOnXsFrom } from "../support/xs.ts";

describeWith("xs", "the watch on the budgets", () => {
  test("catches a console that breaks each of them", async () => {
    const boot = await bootOnXsFrom(new URL("./wasteful-console.ts", import.meta.url));
    const driver = await Driver.onXs({ boot });
    onTestFinished(() => driver.close());
    const watch = new BudgetWatch(driver);
    watch.betweenGames();
    watch.idle();
    watch.animation("moving cursor", () => watch.respond("ok"));
    watch.betweenGames();

    const limited = watch.figures("Waste").filter(({ atMost }) => atMost !== undefined);
    expect(limited).toHaveLength(11);
    expect(missed(limited)).toEqual(limited);
    expect(limited).toContainEqual(expect.objectContaining({ value: 2, atMost: 1, note: "wasteful" }));
  });

  test("leaves nothing on the heap that it measures", async () => {
    const driver = await Driver.onXs();
    onTestFinished(() => driver.close());
    expect(driver.heap()).toEqual(driver.heap());
  });
});
