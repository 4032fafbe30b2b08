import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/package/*.test.ts"], testTimeout: 900_000, expect: { poll: { timeout: 60_000 } } },
});
