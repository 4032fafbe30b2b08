// The order of the work on one board: a solution at once, then ever wider beams, with a proof tried
// between them whenever it looks affordable.

import type { Work } from "../../pure/work.ts";
import { beamSearch } from "./beam.ts";
import { type Board, sizeOf } from "./board.ts";
import type { Moves } from "./moves.ts";
import { lowerBound, solutionOfLength } from "./proof.ts";
import { solveInStages } from "./stages.ts";
import { OPENING_COST, type SearchTables, type Tables } from "./tables.ts";

/** What is known of a board. A search improves it in place, so it can be read or dropped at any slice. */
export interface Findings {
  plan: Moves | null;
  /** No solution is shorter. */
  atLeast: number;
}

/** The bytecodes that the console gives to a last try at a proof. */
export const PATIENCE = 30_000_000;

interface Round {
  /** The bytecodes that a proof may take before the beam. */
  readonly proof: number;
  readonly width: number;
}

const ROUNDS: Readonly<Record<number, readonly Round[]>> = {
  4: [
    { proof: 60_000, width: 8 },
    { proof: 600_000, width: 40 },
    { proof: 4_000_000, width: 300 },
    { proof: 8_000_000, width: 1200 },
  ],
  5: [
    { proof: 60_000, width: 8 },
    { proof: 600_000, width: 48 },
    { proof: 6_000_000, width: 450 },
    { proof: 8_000_000, width: 1200 },
  ],
};

/** About how much more work it is to rule out one length than the length before. */
const GROWTH = 6;
const STEP_COST = 100;

export function isProven({ plan, atLeast }: Findings): boolean {
  return plan !== null && plan.length <= atLeast;
}

export function* search(tables: Tables, board: Board, findings: Findings, patience: number): Work<void> {
  const size = sizeOf(board);
  let plan = yield* solveInStages(tables, board);
  if (findings.plan !== null && findings.plan.length <= plan.length) plan = findings.plan;
  findings.plan = plan;
  if (size === 3) findings.atLeast = plan.length;
  yield STEP_COST;
  if (isProven(findings)) return;

  const searchTables = tables.forSize(size);
  yield OPENING_COST;
  findings.atLeast = Math.max(findings.atLeast, yield* lowerBound(searchTables, board));
  const prover = new Prover(searchTables, board, findings);
  for (const { proof, width } of ROUNDS[size]) {
    yield* prover.attempt(proof, plan.length);
    if (isProven(findings)) return;
    findings.plan = plan = (yield* beamSearch(searchTables, board, width, plan.length - 2)) ?? plan;
  }
  yield* prover.attempt(patience, plan.length);
}

/** Rules out one length after another. An attempt that runs out is taken up again by the next. */
class Prover {
  readonly #tables: SearchTables;
  readonly #board: Board;
  readonly #findings: Findings;
  #current: Work<Moves | null> | null = null;
  #spentOnCurrent = 0;
  #spentOnLast = 0;

  constructor(tables: SearchTables, board: Board, findings: Findings) {
    this.#tables = tables;
    this.#board = board;
    this.#findings = findings;
  }

  /** Stops when `allowance` is spent, or once it is plain that it will not reach a plan of `length`. */
  *attempt(allowance: number, length: number): Work<void> {
    const findings = this.#findings;
    let left = allowance;
    while (findings.atLeast < length && left > 0) {
      const expected = this.#spentOnLast * GROWTH ** ((length - findings.atLeast) / 2);
      if (expected > allowance * 4 && this.#spentOnLast * GROWTH > allowance / 10 && allowance > 100000)
        return;
      const work = (this.#current ??= solutionOfLength(this.#tables, this.#board, findings.atLeast));
      let step;
      while (left > 0 && !(step = work.next()).done) {
        left -= step.value;
        this.#spentOnCurrent += step.value;
        yield step.value + STEP_COST;
      }
      if (!step?.done) return;
      if (step.value !== null) {
        findings.plan = step.value;
        return;
      }
      findings.atLeast += 2;
      this.#spentOnLast = this.#spentOnCurrent;
      this.#spentOnCurrent = 0;
      this.#current = null;
      yield 2 * STEP_COST;
    }
  }
}
