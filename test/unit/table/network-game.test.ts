import { expect, test } from "vitest";
import { CARD_IDS } from "../../../firmware/clue/rules/cards.ts";
import { awaitedSeat } from "../../../firmware/clue/rules/state.ts";
import { encodeEntry } from "../../../firmware/clue/rules/history.ts";
import { Lobby } from "../../../firmware/clue/table/lobby.ts";
import { seeded } from "../../../firmware/pure/random.ts";
import { Evening, HOST } from "../../support/table.ts";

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

test("nothing that a guest is sent depends on the dice to come", () => {
  const heardWith = (seed) => {
    const evening = new Evening(["remote", "human"]);
    const guest = evening.join();
    evening.deal();
    guest.paused = true;
    evening.host.random = seeded(seed);
    evening.restartHost(1000);
    evening.wait(20_000);
    const beforeRoll = structuredClone(guest.heard);
    evening.table.act(0, { type: "roll" });
    return { beforeRoll, dice: evening.table.sitting.state.phase.dice };
  };
  const [one, other] = [heardWith(1), heardWith(2)];
  expect(one.dice).not.toEqual(other.dice);
  expect(one.beforeRoll).toEqual(other.beforeRoll);
});

test("a refusal tells a guest nothing of the hand that is being asked for a card", () => {
  const evening = started(["remote", "remote", "remote"]);
  const phase = () => evening.table.sitting.state.phase;
  evening.until(() => phase().kind === "disproving");
  for (const guest of evening.guests) guest.paused = true;
  const { update } = evening.table.sitting;
  const nosy = evening.hello(evening.guests.find(({ view }) => view.seat !== phase().seat).ticket);
  for (const card of CARD_IDS.keys()) {
    nosy.say({ type: "act", after: update, action: { type: "show", card } });
    evening.wait(300);
  }
  expect(nosy.heard.slice(1)).toEqual(CARD_IDS.map(() => ({ type: "refused", reason: "not-your-turn" })));
});

test("a seated guest that floods is cut off within the limit, the others play on, and it can come back", () => {
  const evening = started(["remote", "remote"]);
  const [flooder, other] = evening.guests;
  const caller = evening.hello(flooder.ticket);
  evening.wait(200);
  for (let count = 0; count < 100; count++) caller.say({ type: "act", after: 99, action: { type: "roll" } });
  evening.wait(100);
  expect(caller).toMatchObject({
    closed: true,
    heard: [{ type: "sync" }, { type: "bye", reason: "flooding" }],
  });
  evening.guests = [other];
  evening.join("casual", { ticket: flooder.ticket });
  evening.playOut();
  expectInStep(evening);
});

test("an offered seat goes to one newcomer with the code, lasts a restart, and is never taken from its guest", () => {
  const evening = started(["remote", "human"]);
  const [owner] = evening.guests.splice(0);
  const answerTo = (ticket = evening.ticket()) => {
    const caller = evening.hello(ticket);
    evening.wait(200);
    return caller.heard[0].reason ?? caller.heard[0].type;
  };
  evening.hosting.offer(0);
  expect(answerTo()).toBe("full");
  owner.guest.close();
  expect(answerTo(evening.ticket("AAAA"))).toBe("wrong-code");
  const newcomer = evening.ticket();
  expect([answerTo(newcomer), answerTo(), answerTo(owner.ticket), answerTo(newcomer)]).toEqual([
    "busy",
    "full",
    "full",
    "sync",
  ]);
  evening.restartHost(100);
  expect([answerTo(), answerTo(owner.ticket), answerTo(newcomer)]).toEqual(["full", "full", "sync"]);
});

test("a guest who missed the end, and finds the next game's lobby, is told and stops trying", () => {
  const evening = started(["remote", "human"]);
  evening.wait(200);
  evening.door.close();
  const options = { signUps: [], suspects: [0, 1], name: null, code: evening.door.code };
  const next = new Lobby(evening.host, evening.network.device(HOST), options);
  evening.wait(5000);
  expect([evening.guests[0].guest.stage, next.undecided]).toEqual([
    { kind: "dismissed", reason: "closed" },
    0,
  ]);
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
