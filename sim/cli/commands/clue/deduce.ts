import { Command } from "commander";
import { caseFileColumn, countOdds } from "../../../../firmware/clue/reasoner/chances.ts";
import { deduce, someDealFits } from "../../../../firmware/clue/reasoner/deduce.ts";
import { CASE_FILE, type Evidence } from "../../../../firmware/clue/reasoner/facts.ts";
import { buildModel } from "../../../../firmware/clue/reasoner/model.ts";
import {
  CARD_IDS,
  CARDS,
  has,
  KIND_SETS,
  kindOf,
  firstOf,
  nameOf,
} from "../../../../firmware/clue/rules/cards.ts";
import { encodeEntry, ENTRY_LENGTH } from "../../../../firmware/clue/rules/history.ts";
import { finish } from "../../../../firmware/pure/work.ts";
import { readLines } from "../../lines.ts";
import { printJson, printNote } from "../../output.ts";
import { UsageError } from "../../usage-error.ts";
import { readJsonObjects } from "./json-objects.ts";
import { parsePosition, suggestionPlace, type Position } from "./position.ts";

const MAX_STATES = 65_535;
const CHANCE_DIGITS = 10;

const HELP = `
A position is a JSON object, on one line or many. Seats count from 0:
  {"handSizes": [4, 4, 3, 3, 3, 3], "me": 2, "hand": ["rope", "green", "study"],
   "suggestions": [{"by": 1, "cards": ["plum", "knife", "hall"], "disprovedBy": 3, "shown": null}]}

A card goes by its id or its name, alone or among other words:
${CARDS.map((card) => `  ${CARD_IDS[card].padEnd(14)}${nameOf(card)}`).join("\n")}`;

export function deduceCommand(): Command {
  return new Command("deduce")
    .description("say where each card can be, and its chance of being in the case file")
    .argument("[file]", "positions as JSON, or - for standard input", "-")
    .addHelpText("after", HELP)
    .action(async (file: string) => {
      if (file === "-" && process.stdin.isTTY) printNote("Type a position as JSON. Ctrl+C stops.");
      for await (const { value, place } of readJsonObjects(readLines(file, { comments: false }))) {
        await printJson(answerFor(evidenceOf(parsePosition(value, place), place)));
      }
    });
}

/** Refuses a position that no deal fits. */
function evidenceOf({ handSizes, seat, hand, suggestions }: Position, place: string): Evidence {
  const hoarded = KIND_SETS.find((kind) => (hand & kind) === kind);
  if (hoarded !== undefined) {
    throw new UsageError(
      `${place}, hand: it holds every ${kindOf(firstOf(hoarded))}, but one is in the case file.`,
    );
  }
  const evidence = { handSizes, seat, hand, caseFile: null, history: suggestions.map(encodeEntry).join("") };
  const fitsUpTo = (count: number): boolean =>
    finish(someDealFits({ ...evidence, history: evidence.history.slice(0, count * ENTRY_LENGTH) }));
  if (fitsUpTo(suggestions.length)) return evidence;

  let fitting = 0;
  let broken = suggestions.length;
  while (broken - fitting > 1) {
    const middle = (fitting + broken) >> 1;
    if (fitsUpTo(middle)) fitting = middle;
    else broken = middle;
  }
  const cards = suggestions[fitting].cards.map((card) => CARD_IDS[card]).join(", ");
  throw new UsageError(
    `${suggestionPlace(place, fitting)} (${cards}): no deal fits it. It contradicts the hand, the hand sizes or earlier suggestions.`,
  );
}

function answerFor(evidence: Evidence): object {
  const facts = finish(deduce(evidence));
  const chances = caseFileColumn(finish(countOdds(finish(buildModel(facts)), MAX_STATES)));
  return Object.fromEntries(
    CARDS.map((card) => [
      CARD_IDS[card],
      {
        holders: facts.may.flatMap((cards, place) =>
          has(cards, card) ? [place === CASE_FILE ? "caseFile" : place] : [],
        ),
        caseFile: Number(chances[card].toPrecision(CHANCE_DIGITS)),
      },
    ]),
  );
}
