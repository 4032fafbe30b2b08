import type { Work } from "../../pure/work.ts";
import { CARDS } from "../rules/cards.ts";
import { propagate } from "./beliefs.ts";
import { Counter } from "./counter.ts";
import { CASE_FILE, PLACE_COUNT, type Facts, type Place } from "./facts.ts";
import { buildModel, certainOdds, type Model, type Odds } from "./model.ts";

/** Enough for most positions past the opening, at about the cost of an estimate. */
const FEW_STATES = 400;
/** 120 KB. A larger count is done in pieces. */
const MANY_STATES = 4000;
const CARD_COST = 400;
const COLUMN_COST = 1500;

/**
 * By card: its chance of being in the case file, when all deals that fit are equally likely. `report` gets
 * an estimate first, where the count is long, and then the exact figures that are also returned.
 */
export function* sharpenChances(facts: Facts, report: (chances: number[]) => void): Work<number[]> {
  const model = yield* buildModel(facts);
  let odds = yield* countOdds(model, FEW_STATES, false);
  if (odds === null) {
    report(caseFileColumn(yield* propagate(model)));
    yield COLUMN_COST;
    odds = yield* countOdds(model, MANY_STATES, true);
  }
  const chances = caseFileColumn(odds);
  report(chances);
  yield COLUMN_COST;
  return chances;
}

/** The odds of every card and place at a bounded cost: counted if that is quick, and otherwise estimated. */
export function* quickOdds(facts: Facts): Work<{ odds: Odds; exact: boolean }> {
  const model = yield* buildModel(facts);
  const counted = yield* countOdds(model, FEW_STATES, false);
  return { odds: counted ?? (yield* propagate(model)), exact: counted !== null };
}

export function caseFileColumn(odds: Odds): number[] {
  return CARDS.map((card) => odds[card * PLACE_COUNT + CASE_FILE]);
}

/** A count that outgrows `maxStates` gives up or, `inPieces`, is split by the places of its first cards. */
export function countOdds(model: Model, maxStates: number, inPieces: true): Work<Odds>;
export function countOdds(model: Model, maxStates: number, inPieces: false): Work<Odds | null>;
export function* countOdds(model: Model, maxStates: number, inPieces: boolean): Work<Odds | null> {
  const { facts, order } = model;
  const odds = yield* certainOdds(facts);
  const counter = new Counter(model, maxStates);
  const pieces: Place[][] = [[]];
  let total = 0;
  for (let piece = pieces.pop(); piece !== undefined; piece = pieces.pop()) {
    const deals = yield* counter.count(piece, odds);
    if (deals !== null) {
      total += deals;
    } else if (inPieces) {
      for (let place = 0; place < PLACE_COUNT; place++) {
        if (facts.may[place] & (1 << order[piece.length])) pieces.push([...piece, place]);
      }
      yield COLUMN_COST;
    } else {
      return null;
    }
  }
  for (const card of order) {
    for (let place = 0; place < PLACE_COUNT; place++) odds[card * PLACE_COUNT + place] /= total;
    yield CARD_COST;
  }
  return odds;
}
