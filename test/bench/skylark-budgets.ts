// Whole games of Skylark Mystery on XS, through the screens, with every page opened on the way.

import type { SwitchName } from "../../hal/types.ts";
import { BudgetWatch } from "../support/budget-watch.ts";
import { Driver, type State } from "../support/driver.ts";
import { choose } from "../support/menus.ts";
import { type Hands, playOn } from "../support/skylark.ts";
import type { Section } from "./section.ts";

/** Presses of OK on each seat's button, which goes Person, Casual, Sleuth, Empty. Each game starts from the last. */
const GAMES: { presses: number[]; hands: Hands; hurry: boolean }[] = [
  // One person and five sleuths, twice.
  { presses: [0, 1, 1, 3, 3, 3], hands: "keys", hurry: false },
  { presses: [0, 0, 0, 0, 0, 0], hands: "touch", hurry: true },
  // Three people behind curtains, and three casual players.
  { presses: [0, 3, 2, 3, 2, 3], hands: "stick", hurry: true },
];

export const run: Section = async (report) => {
  const watch = new BudgetWatch();
  const driver = watch.follow(await Driver.onXs());
  try {
    watch.animationWhen("walking pawn", hasWalked);
    choose(driver, "Skylark Mystery", "right");
    readLessons(driver, watch);
    for (const { presses, ...manner } of GAMES) {
      signIn(driver, watch, presses);
      for (const suggestions of [0, 5, 8]) {
        playOn(driver, { ...manner, until: ownTurnAfter(suggestions) });
        if (driver.screen === "clue/playing") tourTurn(driver, watch);
      }
      playOn(driver, manner);
      driver.wait(2000);
      watch.idle();
      watch.animation("moving cursor", () => watch.respond("right"));
      watch.respond("back");
      choose(driver, "How to play");
      driver.press("back", "back");
      watch.betweenGames();
      choose(driver, "Skylark Mystery", "right");
    }
    continueAfterRestart(driver, watch);
  } finally {
    driver.close();
  }
  watch.figures("Skylark Mystery").forEach(report);
};

function hasWalked(before: State, after: State) {
  const onBoard = before.drawnAt && after.drawnAt;
  return onBoard && (before.moving || after.moving) && String(before.drawnAt) !== String(after.drawnAt);
}

/** Passes at a person's roll, once that many more suggestions have been laid out. */
function ownTurnAfter(suggestions: number) {
  const seen = new Set<string>();
  return ({ tableau, mode, busy, hint, complete }: State) => {
    if (tableau) seen.add(tableau.title + tableau.cards);
    return seen.size >= suggestions && mode === "walking" && !busy && !complete && hint === null;
  };
}

function moveCursor(watch: BudgetWatch, ...keys: SwitchName[]) {
  for (const key of keys) watch.animation("moving cursor", () => watch.respond(key));
}

function readLessons(driver: Driver, watch: BudgetWatch) {
  watch.idle();
  moveCursor(watch, "down", "up");
  choose(driver, "How to play");
  while (driver.screen === "clue/how-to") watch.respond("ok");
}

function signIn(driver: Driver, watch: BudgetWatch, presses: number[]) {
  choose(driver, "New game");
  watch.idle();
  moveCursor(watch, "up");
  for (const count of presses) {
    for (let press = 0; press < count; press++) watch.respond("ok");
    moveCursor(watch, "right");
  }
  choose(driver, "Start");
}

/** Walks by hand, and opens the notebook, the log, the menu and an accusation. It leaves the turn as it was. */
function tourTurn(driver: Driver, watch: BudgetWatch) {
  watch.idle();
  for (const key of ["down", "left", "up", "right", "down", "right", "up", "left"] as const) {
    const { stepsLeft } = driver.state();
    watch.animation("walking pawn", () => driver.press(key));
    if (driver.state().stepsLeft < stepsLeft) watch.respond("back");
    driver.wait(300);
  }
  watch.respond("next");
  driver.waitFor(({ busy, moving }) => !busy && !moving);
  watch.respond("back");

  watch.respond("peek");
  watch.idle();
  for (const key of ["right", "down", "down", "right", "down", "left", "left", "left", "down", "up"] as const) {
    moveCursor(watch, key);
    watch.idle(50);
  }
  driver.press("ok");
  watch.respond("next");
  driver.press("down");
  watch.idle();
  driver.press("back", "back");

  watch.respond("back");
  moveCursor(watch, "down", "up");
  choose(driver, "Accuse");
  watch.idle();
  moveCursor(watch, "right", "down", "left", "down", "right", "right", "down", "left", "up");
  watch.respond("back");
}

function continueAfterRestart(driver: Driver, watch: BudgetWatch) {
  signIn(driver, watch, [0, 0, 0, 0, 0, 0]);
  playOn(driver, { until: ownTurnAfter(5) });
  driver.restart();
  watch.follow(driver);
  choose(driver, "Skylark Mystery", "right");
  choose(driver, "Continue");
  playOn(driver);
}
