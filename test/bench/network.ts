import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { showProgress } from "../../sim/cli/output.ts";
import { MAX_PAGE_BYTES } from "../../sim/guest/build-page.ts";
import { built } from "../../sim/paths.ts";
import { Evening } from "../support/table.ts";
import type { Section } from "./section.ts";

const GAMES = 1000;
const FAULTS = { cutChance: 0.01, maxDelayMs: 150, splitChance: 0.3 };

export const run: Section = (report) => {
  const pageBytes = statSync(built("flash", "guest-page")).size;
  report({ name: "The guest page, bytes gzipped", value: pageBytes, atMost: MAX_PAGE_BYTES });
  const totals = { inStep: 0, cuts: 0, guestTurns: 0, bytes: 0, restarts: 0 };
  for (let seed = 1; seed <= GAMES; seed++) {
    showProgress(`Game ${seed} of ${GAMES}`);
    const evening = new Evening(["casual", "remote", "remote", "remote", "remote", "remote"], {
      seed,
      faults: FAULTS,
    });
    evening.tickMs = 100;
    const guests = Array.from({ length: 5 }, () => evening.join());
    evening.deal();
    evening.until(() => evening.isOver || evening.table.sitting.update >= seed % 200);
    if (seed % 10 === 0 && !evening.isOver) {
      evening.restartHost(2000);
      totals.restarts++;
    }
    evening.playOut();
    if (guests.every((guest) => isDeepStrictEqual(guest.view, evening.truthFor(guest)))) totals.inStep++;
    totals.cuts += evening.network.cuts;
    totals.guestTurns += guests.length * evening.events.filter(({ type }) => type === "turn").length;
    for (const guest of guests) totals.bytes += evening.network.bytesReceived(guest.ip);
  }
  report({
    name: "Six-seat games that end with all five guests in step",
    value: totals.inStep,
    atLeast: GAMES,
  });
  report({ name: "Connections cut meanwhile", value: totals.cuts, atLeast: GAMES });
  report({ name: "Hosts restarted in mid-game", value: totals.restarts });
  report({
    name: "Bytes to a guest for each turn, rejoining included",
    value: Math.round(totals.bytes / totals.guestTurns),
    atMost: 2000,
  });
};
