// Runs inside XS, and meters the detective game's logic slice by slice.

import { hintFor } from "../../firmware/clue/players/hint.ts";
import { PLAYERS } from "../../firmware/clue/players/kinds.ts";
import { sharpenChances } from "../../firmware/clue/reasoner/chances.ts";
import { deduce } from "../../firmware/clue/reasoner/deduce.ts";
import { explain } from "../../firmware/clue/reasoner/explain.ts";
import { survey } from "../../firmware/clue/rules/reach.ts";
import { apply } from "../../firmware/clue/rules/referee.ts";
import { stoppingSquares } from "../../firmware/clue/rules/stops.ts";
import { viewFor } from "../../firmware/clue/rules/view.ts";
import { seeded } from "../../firmware/pure/random.ts";
import { finish } from "../../firmware/pure/work.ts";
import { bytecodesSoFar } from "../../sim/xs/inside/outside.ts";

const WORKS = {
  player: (view, kind, seed) => PLAYERS[kind](view, seeded(seed)),
  facts: deduce,
  chances: (view) => sharpenChances(finish(deduce(view)), () => undefined),
  explain,
  hint: hintFor,
  stops: (view) => stoppingSquares(view, finish(survey(view))),
};

/** What reading the meter and resuming a generator cost. A frame's scheduler charges that itself. */
const OVERHEAD = 60;

/** `worstExcess` is the most by which any run of slices cost more than it said. */
export function meter(name, ...values) {
  const work = WORKS[name](...values);
  const figures = { bytecodes: 0, declared: 0, slices: 0, worstSlice: 0, worstExcess: 0 };
  for (let excess = 0; ;) {
    const before = bytecodesSoFar();
    const slice = work.next();
    const cost = bytecodesSoFar() - before;
    figures.slices++;
    figures.bytecodes += cost;
    figures.worstSlice = Math.max(figures.worstSlice, cost);
    if (slice.done) return { answer: slice.value, ...figures };
    figures.declared += slice.value;
    excess = Math.max(0, excess + cost - OVERHEAD - slice.value);
    figures.worstExcess = Math.max(figures.worstExcess, excess);
  }
}

export function meterReferee(state, seat, action) {
  const random = seeded(1);
  const start = bytecodesSoFar();
  apply(state, seat, action, random);
  const applied = bytecodesSoFar();
  viewFor(state, seat);
  return { apply: applied - start, viewFor: bytecodesSoFar() - applied };
}

let unfinished = [];

/** Leaves works in mid-flight, each after a number of slices, so that the heap can be weighed. */
export function suspend(jobs) {
  unfinished = jobs.map(([slices, name, ...values]) => {
    const work = WORKS[name](...values);
    for (let slice = 1; slice < slices; slice++) work.next();
    return work;
  });
  return unfinished.length;
}
