import { describe, expect, it } from "vitest";
import { boot } from "../../firmware/boot.ts";
import { boardNames, loadBoard } from "../../sim/flash/boards.ts";
import { MemoryNetwork } from "../../sim/network/memory-network.ts";
import { startBoard } from "../moddable/node-board.ts";
import { parlour } from "../support/cli.ts";
import { expectSamePixels } from "./pixels.ts";
import { runInSimulator } from "./simulator.ts";

describe.each(boardNames())("%s", (board) => {
  it("passes flash --check with all its variants", async () => {
    const variants = Object.keys(loadBoard(board).manifest.config.variants ?? {}).join(",");
    const run = await parlour([
      "flash",
      "--board",
      board,
      "--check",
      ...(variants ? ["--with", variants] : []),
    ]);
    expect(run).toMatchObject({ status: 0, stderr: "" });
    expect(run.json()).toMatchObject([{ board }]);
  });

  it("reaches the launcher from its real entry point", async () => {
    const real = await runInSimulator(board, "startUp", null);
    const { hal, hardware } = startBoard(board);
    const network = {
      ...new MemoryNetwork(1).device("10.0.0.1"),
      wifi: { status: () => ({ phase: "off" }) },
    };
    boot({ ...hal, network }).frame();
    expectSamePixels(real.files.screen, hardware.panel, "launcher");
  });
});
