import type { Hal } from "../hal/types.ts";
import { GAMES, TOOLS } from "./shell/apps.ts";
import { faultDialog } from "./shell/fault-dialog.ts";
import { Launcher } from "./shell/launcher.ts";
import { FrameLoop, type Console } from "./system/frame-loop.ts";
import { BadStart, type Game } from "./system/game.ts";
import { System } from "./system/system.ts";

export { BadStart, type Console };

export interface BootOptions {
  /** A place that skips the menus, such as `shuffle:classic:4`. */
  readonly start?: string;
  /** In place of the built-in games. */
  readonly games?: readonly Game[];
}

/** Starts the firmware. The first screen is drawn by the first frame. */
export function boot(hal: Hal, options: BootOptions = {}): Console {
  const games = options.games ?? GAMES;
  const system = new System(hal);
  system.scenes.push(new Launcher(system, games, TOOLS));
  if (options.start !== undefined) startAt(system, games, options.start);
  return new FrameLoop(system, (message) => [
    new Launcher(system, games, TOOLS),
    faultDialog(system, message),
  ]);
}

function startAt(system: System, games: readonly Game[], start: string): void {
  const [id, ...place] = start.toLowerCase().split(":");
  const game = games.find((candidate) => candidate.id === id);
  if (!game) {
    const ids = games.map((candidate) => candidate.id).join(" or ");
    throw new BadStart(`There is no game "${id}". A place starts with ${ids}.`);
  }
  if (place.length > 0 && game.start) game.start(system, place);
  else game.open(system);
}
