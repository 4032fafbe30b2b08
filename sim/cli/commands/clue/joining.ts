import type { PlayerKind } from "../../../../firmware/clue/players/kinds.ts";
import { FAREWELLS, type HostMessage } from "../../../../firmware/clue/table/protocol.ts";
import { newToken } from "../../../../firmware/clue/table/secrets.ts";
import { createNodeNetwork } from "../../../network/node-network.ts";
import { ComputerGuest } from "../../../table/computer-guest.ts";
import { realSurroundings, runUntil } from "../../../table/real-time.ts";
import { printJson, printNote } from "../../output.ts";
import { UsageError } from "../../usage-error.ts";
import { readableMessage } from "./readable-message.ts";

/** A guest that has had an answer keeps trying for ever. One that never has gives up after this many tries. */
const FIRST_TRIES = 3;

export interface JoinOptions {
  readonly code: string;
  readonly player: PlayerKind;
}

export async function join(address: string, { code, player }: JoinOptions): Promise<void> {
  const surroundings = realSurroundings();
  const network = createNodeNetwork({ port: 0, lan: true, guestPage: null });
  const unprinted: HostMessage[] = [];
  let triesLeft = FIRST_TRIES;
  let lastTrouble: string | null = null;
  const computer = new ComputerGuest(
    surroundings,
    network,
    { address, code, token: newToken(surroundings.random) },
    player,
    {
      overheard(message) {
        triesLeft = Infinity;
        unprinted.push(message);
      },
      stageChanged: () => triesLeft--,
    },
  );

  try {
    await runUntil(surroundings, async () => {
      for (const message of unprinted.splice(0)) await printJson(readableMessage(message));
      const { stage } = computer.guest;
      if (stage.kind === "dismissed") throw new UsageError(`${address}: ${FAREWELLS[stage.reason]}`);
      if (stage.kind === "connecting" && triesLeft <= 0) throw new UsageError(`${address}: ${stage.trouble}`);
      const isCutOff = stage.kind === "connecting" && triesLeft === Infinity;
      const trouble = stage.kind === "playing" ? stage.session.trouble : isCutOff ? stage.trouble : null;
      if (trouble !== null && trouble !== lastTrouble) printNote(`${address}: ${trouble}`);
      lastTrouble = trouble;
      computer.step();
      return computer.view?.phase.kind === "over";
    });
  } finally {
    computer.guest.close();
  }
}
