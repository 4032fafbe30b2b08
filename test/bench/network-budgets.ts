// A host and one of its five guests on XS, through the screens, on a network in memory.

import { seeded } from "../../firmware/pure/random.ts";
import { GUARANTEED_LINKS, MAX_MESSAGE_BYTES } from "../../hal/network-types.ts";
import { xsBoot } from "../../sim/xs/xs-boot.ts";
import { BudgetWatch } from "../support/budget-watch.ts";
import { Party, type Player } from "../support/network/party.ts";
import { HOST } from "../support/table.ts";
import type { Section } from "./section.ts";

const PHONES = ["Hare", "Toad", "Jay", "Moth"];
const LONGEST_NAME = "Wwwwwwwwww";

export const run: Section = async (report) => {
  const boot = await xsBoot();
  const [hostWatch, guestWatch] = [new BudgetWatch(), new BudgetWatch()];
  const party = new Party(5, "keys", { boot, watch: hostWatch });
  const { host } = party;
  try {
    hostWatch.idle();
    const guest = guestWatch.follow(party.console(LONGEST_NAME, "Bee", { boot })) as Player;
    for (const suspect of PHONES) party.phone(LONGEST_NAME, suspect);
    const watches = [hostWatch, guestWatch];
    const rest = () => watches.forEach((watch) => watch.idle());

    sitDown(party);
    rest();
    for (const key of ["down", "up"] as const) hostWatch.animation("moving cursor", () => hostWatch.respond(key));
    for (const key of ["right", "left"] as const)
      guestWatch.animation("moving cursor", () => guestWatch.respond(key));
    cutEveryone(party);
    party.deal();

    playTurns(party, 6);
    pester(party);
    cutEveryone(party);
    rest();
    playTurns(party, 12);
    party.restart(host);
    hostWatch.follow(host);
    host.goOn("clue/title");
    host.choose("Continue");
    party.playOut();
    // The same game twice, because `describe` makes names of what it shows, and XS keeps every name.
    for (let game = 0; game < 2; game++) {
      sitDownAgain(party);
      if (game > 0) for (const watch of watches) watch.betweenGames();
      host.hal.entropy.next = seeded(1);
      party.playOut();
    }
    sitDownAgain(party);
    for (const watch of watches) watch.betweenGames();
  } finally {
    for (const player of party.players) player.close();
  }
  hostWatch.figures("Host").forEach(report);
  guestWatch.figures("Guest").forEach(report);
};

function sitDown(party: Party) {
  party.playUntil(() => party.host.state().roster.length === 6, party.players.slice(1));
  party.host.wait(10_000);
}

function sitDownAgain(party: Party) {
  for (const player of party.players) player.choose("Play again");
  sitDown(party);
}

function playTurns(party: Party, count: number) {
  const [, , phone] = party.players;
  for (let turns = 0; turns < count; turns++) {
    const { turn } = phone.state();
    party.playUntil(() => (phone.state().turn ?? turn) !== turn);
  }
}

/** All five guests then come back at about the same time. */
function cutEveryone({ network, host }: Party) {
  network.cut(HOST);
  host.wait(20_000);
}

/** Strangers fill every spare link, and send junk, floods and guesses, each as fast as a board would take them. */
function pester({ network, host }: Party) {
  const hello = JSON.stringify({ type: "hello", protocol: 1, code: "AAAA", token: "x".repeat(32) });
  const texts = [hello, "[".repeat(500), '"\\\\['.repeat(125), "x".repeat(MAX_MESSAGE_BYTES)];
  for (let count = 0; count < 4 * GUARANTEED_LINKS; count++) {
    const link = network.device("10.0.2.1").connect(HOST, { message() {}, closed() {} });
    for (let sent = 0; sent < 2; sent++) link.send(texts[count % texts.length]);
    host.frame();
  }
  host.wait(10_000);
}
