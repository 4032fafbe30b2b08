import { defineConfig } from "vitest/config";
import { NODE_STAND_INS, STAND_INS } from "./test/moddable/modules.js";

export default defineConfig({
  resolve: { alias: { ...STAND_INS, ...NODE_STAND_INS } },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/sdk/**", "test/package/**"],
    globalSetup: "test/support/facilities.ts",
    // Many tests only wait, so the core that Vitest would keep for itself is better used.
    maxWorkers: "100%",
    expect: { poll: { timeout: 60_000 } },
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
