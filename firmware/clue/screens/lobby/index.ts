// The ways into a game across the network.

import type { Network } from "../../../../hal/network-types.ts";
import { getOnline } from "../../../shell/wifi/get-online.ts";
import type { System } from "../../../system/system.ts";
import { Dialog } from "../../../widgets/dialog.ts";
import { nameOf, SUSPECTS } from "../../rules/cards.ts";
import { reopenDoor } from "../../table/guest-seats.ts";
import { Lobby } from "../../table/lobby.ts";
import { restoreTable, surroundingsOf } from "../../table/local.ts";
import type { SignUp } from "../../table/seats.ts";
import { TableSession } from "../../table/table-session.ts";
import { playSession } from "../play-session.ts";
import { SignIn } from "../menus/sign-in.ts";
import { HostPage } from "./host-page.ts";
import { TablesPage } from "./tables-page.ts";

export function hostTable(system: System): void {
  withNetwork(system, (network) => {
    const openLobby = (signUps: readonly SignUp[]): void => {
      const lobby = new Lobby(surroundingsOf(system), network, {
        signUps,
        suspects: SUSPECTS,
        name: tableName(signUps),
      });
      system.scenes.push(new HostPage(system, lobby));
    };
    system.scenes.push(new SignIn(system, { title: "Who plays here?", minSeats: 0, done: openLobby }));
  });
}

export function joinTable(system: System): void {
  withNetwork(system, (network) => system.scenes.push(new TablesPage(system, network)));
}

/** Continues the saved game, and takes its guests back. */
export function resumeHosting(system: System): void {
  withNetwork(system, (network) =>
    restoreTable(system, (table) => {
      const door = reopenDoor(surroundingsOf(system), network, table, tableName(table.sitting.signUps));
      playSession(system, new TableSession(table, system.tasks, [], door));
    }),
  );
}

function withNetwork(system: System, go: (network: Network) => void): void {
  const { network } = system.hal;
  if (network) return getOnline(system, () => go(network));
  system.scenes.push(
    new Dialog(system, {
      name: "clue/no-network",
      title: "No network",
      text: "To play with other screens, start the simulator like this:\n\nparlour sim --lan",
      choices: [{ label: "OK" }],
    }),
  );
}

function tableName(signUps: readonly SignUp[]): string {
  const host = signUps.find((signUp) => signUp.occupant === "human");
  return host ? `${host.name || nameOf(host.suspect)}'s table` : "Parlour table";
}
