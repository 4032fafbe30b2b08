import { entryAt, entryCount } from "../../firmware/clue/rules/history.ts";

// The reasoner's referee, which shares no code or method with it. It lists every hand that each place could
// have, checks each against the whole history, and counts the ways to pick hands that do not overlap.

const DECK = Array.from({ length: 23 }, (_, card) => card);
const CASE_FILE = 6;
const setOf = (cards) => cards.reduce((set, card) => set | (1 << card), 0);

/** `deals[place][card]` of `total` deals that fit have the card there. The case file is place 6. */
export function bruteForce(evidence) {
  const entries = Array.from({ length: entryCount(evidence.history) }, (_, index) =>
    entryAt(evidence.history, index),
  );
  const places = [
    ...evidence.handSizes.map((_, seat) => ({ place: seat, hands: handsOf(seat, evidence, entries) })),
    { place: CASE_FILE, hands: caseFiles(evidence, entries) },
  ].sort((one, other) => one.hands.length - other.hands.length);

  // By the set of cards used so far: the ways to get there. The last place takes whatever is left.
  const layers = [new Map([[0, 1]])];
  for (const { hands } of places.slice(0, -1)) {
    const next = new Map<number, number>();
    for (const [used, ways] of layers.at(-1)!) {
      for (const hand of hands)
        if (!(hand & used)) next.set(used | hand, (next.get(used | hand) ?? 0) + ways);
    }
    layers.push(next);
  }

  const deals = Array.from({ length: CASE_FILE + 1 }, () => DECK.map(() => 0));
  let onward = new Map([[setOf(DECK), 1]]);
  for (let index = places.length - 1; index >= 0; index--) {
    const { place, hands } = places[index];
    const earlier = new Map<number, number>();
    const dealsWith = hands.map(() => 0);
    for (const [used, waysOn] of onward) {
      for (let at = 0; at < hands.length; at++) {
        const ways = hands[at] & ~used ? undefined : layers[index].get(used ^ hands[at]);
        if (ways === undefined) continue;
        dealsWith[at] += ways * waysOn;
        earlier.set(used ^ hands[at], (earlier.get(used ^ hands[at]) ?? 0) + waysOn);
      }
    }
    hands.forEach((hand, at) =>
      DECK.forEach((card) => (deals[place][card] += ((hand >> card) & 1) * dealsWith[at])),
    );
    onward = earlier;
  }
  const total = onward.get(0) ?? 0;
  const cardsWhere = (holds) => deals.map((counts) => setOf(DECK.filter((card) => holds(counts[card]))));
  return {
    total,
    deals,
    may: cardsWhere((count) => count > 0),
    held: cardsWhere((count) => count === total),
    chances: deals[CASE_FILE].map((count) => count / total),
  };
}

export function worstError(figures, truth) {
  return Math.max(...figures.map((figure, index) => Math.abs(figure - truth[index])));
}

function handsOf(seat, { seat: me, hand: mine, handSizes }, entries) {
  const unseen = DECK.filter((card) => !((mine >> card) & 1));
  let hands = seat === me ? [mine] : subsets(unseen, handSizes[seat]);
  for (const { kind, by, cards, disprovedBy, shown } of entries) {
    if (kind !== "suggestion" || by === seat) continue;
    const named = setOf(shown !== null && seat === disprovedBy ? [shown] : cards);
    const waitOf = (asked) => (asked - by + handSizes.length) % handSizes.length;
    if (seat === disprovedBy) hands = hands.filter((hand) => hand & named);
    else if (disprovedBy === null || waitOf(seat) < waitOf(disprovedBy)) {
      hands = hands.filter((hand) => !(hand & named));
    }
  }
  return hands;
}

function caseFiles({ caseFile }, entries) {
  const wrong = entries.filter(({ correct }) => correct === false).map(({ cards }) => setOf(cards));
  const all = DECK.slice(0, 6).flatMap((suspect) =>
    DECK.slice(6, 14).flatMap((weapon) => DECK.slice(14).map((room) => setOf([suspect, weapon, room]))),
  );
  return all.filter((set) => !wrong.includes(set) && (caseFile === null || set === setOf(caseFile)));
}

function subsets(cards, size) {
  if (size === 0) return [0];
  if (cards.length < size) return [];
  const [first, ...rest] = cards;
  return [...subsets(rest, size - 1).map((set) => set | (1 << first)), ...subsets(rest, size)];
}
