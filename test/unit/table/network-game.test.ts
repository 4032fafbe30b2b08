import { expect, test } from "vitest";
import { awaitedSeat } from "../../../firmware/clue/rules/state.ts";
import { encodeEntry } from "../../../firmware/clue/rules/history.ts";
import { Evening } from "../../support/table.ts";

function started(occupants, options?) {
  const evening = new Evening(occupants, options);
  for (const kind of occupants) if (kind === "remote") evening.join();
  evening.deal();
  return evening;
}

function expectInStep(evening) {
  for (const guest of evening.guests) expect(guest.view).toEqual(evening.truthFor(guest));
}

test.each([1, 2, 3, 4, 5, 6])(
  "game %i ends with every guest in step, over links that are cut, delayed and split",
  (seed) => {
    const faults = { cutChance: 0.02, maxDelayMs: 150, splitChance: 0.3 };
    const evening = started(["remote", "casual", "remote", "remote", "remote", "remote"], { seed, faults });
    evening.playOut();
    expect(evening.network.cuts).toBeGreaterThan(0);
    expectInStep(evening);
  },
);

test("a guest hears the same, whatever the cards that it cannot know", () => {
  const heardWith = (swap) => {
    const evening = new Evening(["remote", "human", "human"]);
    const guest = evening.join();
    guest.step();
    evening.deal();
    guest.paused = true;
    const { sitting } = evening.table;
    const [own, second, third] = sitting.state.hands;
    const lowest = (hand) => hand & -hand;
    const traded = swap ? lowest(second) | lowest(third) : 0;
    const caseFile = swap ? [(sitting.state.caseFile[0] + 1) % 6, 6, 14] : sitting.state.caseFile;
    evening.table.sitting = {
      ...sitting,
      state: { ...sitting.state, hands: [own, second ^ traded, third ^ traded], caseFile },
    };
    evening.wait(200);
    evening.network.cut(guest.ip);
    evening.wait(20_000);
    evening.table.act(0, { type: "roll" });
    evening.wait(200);
    return guest.heard;
  };
  const heard = heardWith(false);
  expect(heard.filter(({ type }) => type === "sync")).toHaveLength(2);
  expect(heard.at(-1).type).toBe("update");
  expect(heardWith(true)).toEqual(heard);
});

test("until the last message, a guest is told no token, no case file, and no card shown between others", () => {
  const evening = started(["remote", "remote", "remote", "casual"]);
  evening.playOut();
  let hidden = 0;
  for (const guest of evening.guests) {
    const text = JSON.stringify(guest.heard.slice(0, -1));
    for (const other of evening.guests) expect(text).not.toContain(other.ticket.token);
    expect(text).not.toMatch(/"hands"|"histories"|[cC]aseFile":\[/);
    const answers = guest.heard.flatMap(({ events }) => events ?? []).filter(({ type }) => type === "answer");
    for (const { seat, disprovedBy, seen } of answers) {
      if (seat === guest.view.seat || disprovedBy === guest.view.seat) continue;
      expect(seen).toBeNull();
      hidden++;
    }
  }
  expect(hidden).toBeGreaterThan(10);
});

test("a repeated action is applied once, a stale one never, and nobody acts for another seat", () => {
  const evening = started(["remote", "remote"]);
  for (const guest of evening.guests) guest.paused = true;
  const bySeat = (seat) => evening.guests.find((guest) => evening.truthFor(guest).seat === seat);
  const [first, second] = [0, 1].map((seat) => evening.hello(bySeat(seat).ticket));
  const roll = { type: "act", after: 0, seat: 0, action: { type: "roll", seat: 0 } };
  second.say(roll);
  evening.wait(200);
  expect(second.heard.at(-1)).toEqual({ type: "refused", reason: "not-your-turn" });
  first.say(roll);
  first.say(roll);
  first.say({ type: "act", after: 0, action: { type: "accuse", cards: [0, 6, 14] } });
  evening.wait(200);
  expect(first.heard.map(({ type, reason }) => reason ?? type)).toEqual(["sync", "update", "stale", "stale"]);
  expect(evening.table.sitting.update).toBe(1);
});

test("a guest that restarts gets its seat and notebook back by its token alone", () => {
  const evening = started(["remote", "human"]);
  evening.wait(500);
  const [guest] = evening.guests.splice(0);
  guest.guest.stage.session.setNotes(0, { level: "manual", marks: "x{[[x" });
  guest.guest.close();
  evening.wait(500);
  expect(evening.table.roster[0].presence).toBe("away");
  const back = evening.join("casual", { ticket: { ...guest.ticket, code: "" } });
  evening.wait(500);
  expect(back.guest.stage.session.notes(0)).toEqual({ level: "manual", marks: "x{[[x" });
  expect(evening.table.roster[0].presence).toBe("here");
  expectInStep(evening);
});

test("the table waits for a dropped guest, plays its seat once covered, and gives it back", () => {
  const evening = started(["remote", "remote", "casual"]);
  evening.until(() => evening.table.sitting.update > 10);
  const [dropped, other] = evening.guests;
  const { seat } = evening.truthFor(dropped);
  evening.network.setOnline(dropped.ip, false);
  evening.wait(30_000);
  expect(awaitedSeat(evening.table.sitting.state)).toBe(seat);
  expect(other.guest.stage.session.roster[seat].presence).toBe("away");

  const stalledAt = evening.table.sitting.update;
  evening.table.cover(seat);
  evening.until(() => evening.table.sitting.update > stalledAt + 10, 10_000);
  other.paused = true;
  evening.network.setOnline(dropped.ip, true);
  evening.until(() => evening.table.roster[seat].presence === "here", 30_000);
  other.paused = false;
  evening.playOut();
  expectInStep(evening);
});

test("guests of a vanished host are told, keep trying, and finish the game when it restarts", () => {
  const evening = started(["remote", "casual", "remote"]);
  evening.until(() => evening.table.sitting.update > 40);
  const before = evening.table.sitting;
  evening.restartHost(60_000);
  expect(evening.table.sitting).toEqual(before);
  expect(evening.guests[0].guest.stage.session.trouble).toMatch(/out of reach/);
  evening.playOut();
  expect(evening.guests[0].guest.stage.session.trouble).toBeNull();
  expectInStep(evening);
});

test("a history too long for one message still reaches a guest whole", () => {
  const evening = started(["remote", "human"]);
  const history = encodeEntry({
    kind: "suggestion",
    by: 1,
    cards: [0, 6, 14],
    disprovedBy: null,
    shown: null,
  }).repeat(1300);
  const { sitting } = evening.table;
  evening.table.sitting = { ...sitting, state: { ...sitting.state, histories: [history, history] } };
  evening.guests[0].paused = true;
  evening.network.cut(evening.guests[0].ip);
  evening.wait(20_000);
  expect(evening.guests[0].view.history).toBe(history);
});
