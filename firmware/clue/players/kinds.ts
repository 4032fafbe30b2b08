import { casualPlayer } from "./casual.ts";
import type { Player } from "./player.ts";
import { randomPlayer } from "./random.ts";
import { sleuthPlayer } from "./sleuth.ts";

export const PLAYER_KINDS = ["random", "casual", "sleuth"] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export const PLAYERS: Readonly<Record<PlayerKind, Player>> = {
  random: randomPlayer,
  casual: casualPlayer,
  sleuth: sleuthPlayer,
};
