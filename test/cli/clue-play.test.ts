import { expect, test } from "vitest";
import { parlour } from "../support/cli.ts";

const play = (...args) => parlour(["clue", "play", ...args]);

/** Follows a record by the rules, knowing only what `clue board` prints. Gives the kinds of event that it met. */
function audit(record, board) {
  const suspects = Object.keys(board.starts);
  const corridor = new Set(board.corridor.map(String));
  const doorways = (room) => board.rooms[room].doorways.map(String);
  const beside = (at) => {
    if (at in board.rooms) return doorways(at);
    const [x, y] = at.split(",").map(Number);
    const squares = [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`];
    const rooms = Object.keys(board.rooms).filter((room) => doorways(room).includes(at));
    return [...squares.filter((square) => corridor.has(square)), ...rooms];
  };
  const met = new Set();
  let dealt, pawns, seat, roll, mayAsk, summoned, out, winner;
  const stepsAfter = (trail) =>
    beside(trail.at(-1)).filter((to) => !trail.includes(to) && (to in board.rooms || !pawns.includes(to)));

  for (const line of record) {
    met.add(line.event);
    if (line.event === "deal") {
      [dealt, seat, summoned, out, winner] = [line, -1, new Set(), new Set(), null];
      pawns = Object.values(board.starts).map(String);
      expect(new Set([...line.hands.flat(), ...line.caseFile]).size).toBe(23);
      expect(new Set(Object.values(line.weapons)).size).toBe(8);
    } else if (line.event === "turn") {
      do seat = (seat + 1) % dealt.hands.length;
      while (out.has(seat));
      expect(line.seat).toBe(seat);
      mayAsk = summoned.delete(seat);
    } else if (line.event === "roll") {
      roll = line.dice[0] + line.dice[1];
    } else if (line.event === "move") {
      const trail = [pawns[seat]];
      for (const step of [...line.path.map(String), ...(line.room === null ? [] : [line.room])]) {
        expect(stepsAfter(trail)).toContain(step);
        trail.push(step);
      }
      mayAsk = line.room !== null;
      const left = roll - (trail.length - 1);
      expect(left === 0 || (left > 0 && (mayAsk || stepsAfter(trail).length === 0))).toBe(true);
      pawns[seat] = trail.at(-1);
    } else if (line.event === "passage") {
      expect(line.room).toBe(board.rooms[pawns[seat]].passage);
      [pawns[seat], mayAsk] = [line.room, true];
    } else if (line.event === "suggest") {
      const { hands } = dealt;
      const named = (asked) => line.cards.filter((card) => hands[asked].includes(card));
      const others = hands.map((_, wait) => (seat + wait) % hands.length).slice(1);
      const holder = others.find((asked) => named(asked).length > 0) ?? null;
      expect([mayAsk, line.cards[2], line.disprovedBy]).toEqual([true, pawns[seat], holder]);
      expect(holder === null ? [null] : named(holder)).toContain(line.shown);
      const pawn = suspects.indexOf(line.cards[0]);
      if (pawns[pawn] !== pawns[seat]) summoned.add(pawn);
      [pawns[pawn], mayAsk] = [pawns[seat], false];
    } else if (line.event === "accuse") {
      expect(line.correct).toBe(String(line.cards) === String(dealt.caseFile));
      expect(line.pawnTo === null).toBe(line.correct || pawns[seat] in board.rooms);
      if (line.correct) winner = seat;
      else out.add(seat);
      pawns[seat] = line.pawnTo ?? pawns[seat];
    } else {
      expect(line).toEqual({ event: "end", winner });
      expect(winner !== null || out.size === dealt.hands.length).toBe(true);
    }
  }
  return [...met].sort();
}

test("the board has its corridor, six starts and nine rooms", async () => {
  const [{ corridor, starts, rooms }] = (await parlour(["clue", "board"])).json();
  expect(corridor).toHaveLength(152);
  expect(Object.keys(starts)).toEqual(["scarlet", "mustard", "white", "green", "peacock", "plum"]);
  expect(corridor).toEqual(expect.arrayContaining(Object.values(starts)));
  expect(Object.keys(rooms)).toHaveLength(9);
  expect(rooms.kitchen).toEqual({ doorways: [[3, 4]], passage: "conservatory" });
  expect(rooms.hall.passage).toBeNull();
});

test.each(["random,random", "casual,sleuth,random", "Sleuth,casual,random,random,casual,sleuth"])(
  "the record of %s follows the rules on the printed board",
  async (players) => {
    const [board] = (await parlour(["clue", "board"])).json();
    const { status, stderr, json } = await play("--players", players, "--seed", "1", "--games", "8");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(json().filter(({ event }) => event === "end")).toHaveLength(8);
    expect(audit(json(), board).join(" ")).toBe("accuse deal end move passage roll suggest turn");
  },
);

test("a seed repeats its games, and without one they differ", async () => {
  const seeds = [["--seed", "5"], ["--seed", "5"], ["--seed", "6"], [], []];
  const runs = await Promise.all(seeds.map((seed) => play("--players", "casual,casual", ...seed)));
  expect(runs[1].stdout).toBe(runs[0].stdout);
  expect(new Set(runs.map(({ stdout }) => stdout)).size).toBe(4);
});

test.each([
  ["", "--players"],
  ["--players casual", "2 to 6 players, not 1"],
  ["--players casual,human", "random, casual, sleuth"],
  ["--players casual,casual --games 0", "at least 1"],
  ["--players casual,casual --seed x", "whole number"],
])("clue play %s is refused in one line", async (args, message) => {
  const { status, stdout, stderr } = await play(...args.split(" ").filter(Boolean));
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});
