import { expect, test } from "vitest";
import { GUESS_BURST, HELLO_WITHIN_MS } from "../../../firmware/clue/table/door.ts";
import { GUARANTEED_LINKS } from "../../../hal/network-types.ts";
import { Evening } from "../../support/table.ts";

const signIn = (suspect, name = "Ann") => ({ type: "sign-in", suspect, name, level: "seen" });

test("when two guests pick one suspect, the second is told", () => {
  const evening = new Evening(["remote", "remote"]);
  const [first, second] = [evening.hello(), evening.hello()];
  evening.wait(100);
  first.say(signIn(1));
  second.say(signIn(1, "Bob"));
  evening.wait(100);
  expect(first.heard.at(-1)).toMatchObject({ you: 1, open: [0] });
  expect(second.heard.at(-1)).toEqual({ type: "refused", reason: "taken" });
  expect(evening.lobby.roster).toEqual([{ suspect: 1, occupant: "remote", name: "Ann", presence: "here" }]);
});

test("leaving the lobby frees the seat, and a dropped link keeps it", () => {
  const evening = new Evening(["remote", "remote"]);
  const [leaver, dropped] = [evening.join(), evening.join()];
  evening.until(() => evening.lobby.open.length === 0);
  evening.wait(100);
  evening.guests = [];
  leaver.guest.close();
  evening.network.setOnline(dropped.ip, false);
  evening.wait(20_000);
  expect(evening.lobby.roster.map(({ presence }) => presence)).toEqual(["away"]);
});

test.each([
  ["text that is not JSON", "junk", (caller) => caller.say("GET / HTTP/1.1")],
  [
    "an action before hello",
    "junk",
    (caller) => caller.say({ type: "act", after: 0, action: { type: "roll" } }),
  ],
  ["an oversized message", "junk", (caller) => caller.say({ type: "leave", padding: "x".repeat(600) })],
  ["deep nesting", "junk", (caller) => caller.say("[".repeat(250) + "]".repeat(250))],
  ["another version", "version", (caller) => caller.say({ type: "hello", protocol: 2 })],
  ["a flood", "flooding", (caller) => Array.from({ length: 50 }, () => caller.say({ type: "leave" }))],
  [
    "a wrong code",
    "wrong-code",
    (caller, { ticket }) => caller.say({ type: "hello", protocol: 1, ...ticket, code: "AAAA" }),
  ],
  ["a seventh player", "full", (caller, { ticket }) => caller.say({ type: "hello", protocol: 1, ...ticket })],
])("%s is refused at once as %s, and the game goes on", (_, reason, misbehave) => {
  const evening = new Evening(["remote", "casual", "casual", "casual", "casual", "casual"]);
  const guest = evening.join();
  evening.deal();
  const caller = evening.dial(guest.ip);
  misbehave(caller, { ticket: evening.ticket() });
  evening.wait(100);
  expect(caller).toMatchObject({ closed: true, heard: [{ type: "bye", reason }] });
  evening.playOut();
  expect(guest.heard.filter(({ type }) => type === "sync")).toHaveLength(1);
});

test("a name with a control character or too many letters is junk", () => {
  const evening = new Evening(["remote", "remote"]);
  for (const name of ["a\u001b[2J", "x".repeat(11), 7]) {
    const caller = evening.hello();
    caller.say(signIn(0, name));
    evening.wait(100);
    expect(caller.heard.at(-1)).toEqual({ type: "bye", reason: "junk" });
  }
});

test("silent callers time out, and never crowd out a guest", () => {
  const evening = new Evening(["remote", "remote"]);
  const seated = evening.join();
  evening.wait(200);
  const callers = Array.from({ length: 30 }, () => evening.dial(seated.ip));
  evening.wait(100);
  expect(callers.filter(({ closed }) => !closed).length).toBeLessThan(GUARANTEED_LINKS);
  evening.join("casual", { ip: seated.ip });
  evening.wait(200);
  expect(evening.lobby.roster.map(({ presence }) => presence)).toEqual(["here", "here"]);
  evening.wait(HELLO_WITHIN_MS);
  expect(callers.every(({ closed }) => closed)).toBe(true);
});

test("codes can be guessed once a second from however many addresses, and a good guest still gets in", () => {
  const evening = new Evening(["remote", "remote"]);
  const guess = (index) => evening.hello(evening.ticket("AAAA"), `10.0.2.${index + 1}`);
  const guessers = Array.from({ length: 12 }, (_, index) => guess(index));
  let answered = 0;
  const guest = evening.join("casual", { ip: "10.0.2.1" });
  while (evening.network.now < 60_000) {
    evening.tick();
    guessers.forEach((guesser, index) => {
      if (!guesser.closed) return;
      if (guesser.heard[0]?.reason === "wrong-code") answered++;
      guessers[index] = guess(index);
    });
  }
  expect(answered).toBeGreaterThan(30);
  expect(answered).toBeLessThanOrEqual(60 + GUESS_BURST);
  expect(guest.guest.stage).toMatchObject({ kind: "lobby", you: 0 });
});

test("a seat opened on a second screen moves there, and the first is told and stays away", () => {
  const evening = new Evening(["remote", "human"]);
  const first = evening.join();
  evening.deal();
  const second = evening.join("casual", { ticket: first.ticket });
  evening.wait(20_000);
  expect(first.guest.stage).toEqual({ kind: "dismissed", reason: "replaced" });
  expect(second.view).toEqual(evening.truthFor(second));
  expect(evening.table.roster[0].presence).toBe("here");
});
