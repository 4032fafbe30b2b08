import { cliStep } from "./cli-step.ts";
import type { Step } from "./step.ts";

// Each step imports its tools when it runs, so that a build with nothing to do is quick.
export const STEPS: readonly Step[] = [
  // Steps that write to build/generated or build/flash go above this line: the bundles hold their output.
  cliStep,
];
