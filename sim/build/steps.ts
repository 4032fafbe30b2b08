import type { Step } from "./step.ts";

// Each step imports its tools when it runs, so that a build with nothing to do is quick.
export const STEPS: readonly Step[] = [];
