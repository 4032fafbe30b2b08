import { runIfStale } from "./step.ts";
import { STEPS } from "./steps.ts";

try {
  for (const step of STEPS) await runIfStale(step);
} catch (error) {
  process.stderr.write(`The build failed: ${error instanceof Error ? error.message : String(error)}\n`);
  process.exitCode = 1;
}
