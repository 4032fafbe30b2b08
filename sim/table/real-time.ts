import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { HostedGame } from "../../firmware/clue/table/hosting.ts";
import type { Lobby } from "../../firmware/clue/table/lobby.ts";
import type { SavedGame } from "../../firmware/clue/table/saved-game.ts";
import type { Surroundings } from "../../firmware/clue/table/table.ts";
import { Tasks } from "../../firmware/system/tasks.ts";

/** Sockets get a turn after this many callbacks or shares of work. */
const ROUNDS_AT_A_TIME = 200;
const SHARE_BYTECODES = 100_000;
const REST_MS = 2;

export function realSurroundings(): Surroundings {
  const clock = { now: () => Math.floor(performance.now()) };
  return { clock, tasks: new Tasks(clock), random: () => randomInt(2 ** 32) };
}

/** Does the tasks that are ready, with no frames to wait for. */
export function catchUp({ tasks, clock }: Surroundings): void {
  for (let round = 0; round < ROUNDS_AT_A_TIME; round++) {
    if (tasks.runDue(clock.now())) continue;
    if (!tasks.working) return;
    tasks.work(SHARE_BYTECODES);
  }
}

/** Deals the lobby's game, and returns before anyone has played in it. */
export function dealNow({ tasks, clock }: Surroundings, lobby: Lobby, keeper: SavedGame): HostedGame {
  const dealt: HostedGame[] = [];
  lobby.start(keeper, (game) => dealt.push(game));
  while (dealt.length === 0) if (!tasks.runDue(clock.now())) tasks.work(SHARE_BYTECODES);
  return dealt[0];
}

/** Keeps the tasks going until `isDone` says so. */
export async function runUntil(
  surroundings: Surroundings,
  isDone: () => boolean | Promise<boolean>,
): Promise<void> {
  for (catchUp(surroundings); !(await isDone()); catchUp(surroundings)) await sleep(REST_MS);
}
