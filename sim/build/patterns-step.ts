import { type Step, writeOutput } from "./step.ts";
import { EIGHT_FILE } from "../../firmware/shuffle/solver/layout.ts";

export const patternsStep: Step = {
  name: "patterns",
  inputs: ["assets/patterns", "firmware/shuffle/solver/layout.ts", "firmware/shuffle/solver/board.ts"],
  outputs: [`build/flash/${EIGHT_FILE}`],
  async run() {
    const { makeTables } = await import("../../assets/patterns/main.ts");
    for (const [name, bytes] of makeTables()) writeOutput(`build/flash/${name}`, bytes);
  },
};
