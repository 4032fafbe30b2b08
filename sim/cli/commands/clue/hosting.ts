import { setTimeout as sleep } from "node:timers/promises";
import type { PlayerKind } from "../../../../firmware/clue/players/kinds.ts";
import { nameOf, SUSPECTS } from "../../../../firmware/clue/rules/cards.ts";
import type { Door } from "../../../../firmware/clue/table/door.ts";
import { hostAgain, type HostedGame } from "../../../../firmware/clue/table/hosting.ts";
import { Lobby } from "../../../../firmware/clue/table/lobby.ts";
import { SavedGame } from "../../../../firmware/clue/table/saved-game.ts";
import type { SignUp } from "../../../../firmware/clue/table/seats.ts";
import { Table, type Sitting, type Surroundings } from "../../../../firmware/clue/table/table.ts";
import { finish } from "../../../../firmware/pure/work.ts";
import { loadTrouble } from "../../../../firmware/system/save-trouble.ts";
import type { Task } from "../../../../firmware/system/tasks.ts";
import { NvsStorage } from "../../../hal/nvs-storage.ts";
import { builtFlash } from "../../../headless/built-flash.ts";
import { folderStorage } from "../../../headless/folder-storage.ts";
import { createNodeNetwork, TABLE_PORT } from "../../../network/node-network.ts";
import { dealNow, realSurroundings, runUntil } from "../../../table/real-time.ts";
import { printJson, printNote } from "../../output.ts";
import { UsageError } from "../../usage-error.ts";
import { recordOf } from "./record.ts";

const TABLE_NAME = "Parlour table";
/** The time that a guest who is away at the end has to come back for the result. */
const LAST_CALL_MS = 5000;

export interface HostOptions {
  readonly players: readonly (PlayerKind | "remote")[];
  readonly port?: number;
  readonly lan?: boolean;
  readonly storage?: string;
  readonly coverAfter?: number;
}

export async function host(options: HostOptions): Promise<void> {
  const { players, port, lan = false, storage } = options;
  const surroundings = realSurroundings();
  const keeper = new SavedGame(storage === undefined ? new NvsStorage() : folderStorage(storage), printNote);
  const saved = savedSitting(keeper, options);
  const network = createNodeNetwork({
    port: port ?? TABLE_PORT,
    anyPortWillDo: port === undefined,
    lan,
    guestPage: new Uint8Array(builtFlash().read("guest-page")),
  });
  const name = lan ? TABLE_NAME : null;

  if (saved) {
    const game = hostAgain(surroundings, network, new Table(surroundings, keeper, saved), name);
    printNote(`Continuing the game saved in ${storage}.`);
    await announce(game.hosting.door);
    return play(surroundings, game, options);
  }
  const signUps = players.flatMap((occupant, suspect): SignUp[] =>
    occupant === "remote" ? [] : [{ suspect, occupant, name: "", level: "seen" }],
  );
  const lobby = new Lobby(surroundings, network, {
    signUps,
    suspects: SUSPECTS.slice(0, players.length),
    name,
  });
  await announce(lobby.door);
  await runUntil(surroundings, () => {
    // Nobody is here to free the seat of a guest who has gone.
    for (const { suspect, presence } of lobby.roster) if (presence === "away") lobby.assign(suspect, null);
    return lobby.open.length === 0;
  });
  return play(surroundings, dealNow(surroundings, lobby, keeper), options);
}

function savedSitting(keeper: SavedGame, { players, storage }: HostOptions): Sitting | null {
  const found = keeper.find();
  if (found.status === "missing") return null;
  const sitting = found.status === "loaded" ? finish(found.restore()) : null;
  const advice = "Give another folder for a new game.";
  if (!sitting)
    throw new UsageError(
      `${storage}: ${loadTrouble(found.status === "newer" ? "newer" : "damaged", "game")} ${advice}`,
    );
  const savedPlayers = sitting.signUps.map(({ occupant }) => occupant).join(",");
  if (savedPlayers !== players.join(","))
    throw new UsageError(`${storage} holds an unfinished game of ${savedPlayers}. ${advice}`);
  return sitting;
}

async function announce(door: Door): Promise<void> {
  // No tasks run meanwhile, so that no move is made before the address is printed.
  while (door.address === null && door.trouble === null) await sleep(1);
  if (door.trouble === null) return printJson({ address: door.address, code: door.code });
  door.close();
  throw new UsageError(`${door.trouble} Choose another with --port.`);
}

async function play(
  surroundings: Surroundings,
  { table, hosting, events: opening }: HostedGame,
  { coverAfter }: HostOptions,
): Promise<void> {
  const unprinted = [...opening];
  table.watch({ acted: (events) => unprinted.push(...events) });
  watchGuests(surroundings, table, coverAfter);
  await runUntil(surroundings, async () => {
    for (const line of recordOf(unprinted.splice(0))) await printJson(line);
    return table.sitting.state.phase.kind === "over";
  });
  const closingAt = surroundings.clock.now() + LAST_CALL_MS;
  await runUntil(
    surroundings,
    () => table.roster.every(({ presence }) => presence === "here") || surroundings.clock.now() > closingAt,
  );
  hosting.door.close();
}

function watchGuests({ tasks }: Surroundings, table: Table, coverAfter: number | undefined): void {
  const covers: (Task | undefined)[] = [];
  let known = table.roster.map(() => "here");
  const rosterChanged = (): void => {
    table.roster.forEach(({ suspect, presence }, seat) => {
      if (presence === known[seat]) return;
      printNote(`${nameOf(suspect)} is ${presence === "covered" ? "played by the computer" : presence}.`);
      covers[seat]?.cancel();
      if (presence === "away" && coverAfter !== undefined)
        covers[seat] = tasks.after(1000 * coverAfter, () => table.cover(seat));
    });
    known = table.roster.map(({ presence }) => presence);
  };
  table.watch({ acted: () => {}, rosterChanged });
  rosterChanged();
}
