// Ways through the shared widgets with a bare stick, going by what `state` reports.

import type { Driver } from "./driver.ts";

/** Moves to the row or button with this label, and presses OK. */
export function choose(driver: Driver, label: string, key = "down") {
  for (let presses = 0; driver.state().selected !== label; presses++) {
    if (presses > 30) throw new Error(`There is no "${label}" in ${JSON.stringify(driver.state())}`);
    driver.press(key);
  }
  driver.press("ok");
}

/** Types on the on-screen keyboard, and presses Done if it is still up. */
export function typeText(driver: Driver, text: string) {
  const { screen } = driver;
  for (const character of text) {
    const label = character === " " ? "Space" : character;
    for (let shifts = 0; !pressKey(driver, label); shifts++) {
      if (shifts === 3 || !pressKey(driver, "Shift")) throw new Error(`The keyboard has no "${label}".`);
    }
  }
  if (driver.screen === screen) pressKey(driver, "Done");
}

function pressKey(driver: Driver, label: string) {
  for (let step = 1; step <= 50; step++) {
    if (driver.state().selected === label) {
      driver.press("ok");
      return true;
    }
    driver.press("right");
    if (step % 10 === 0) driver.press("down");
  }
  return false;
}

/** From the launcher, and back to it. */
export function switchOnTilt(driver: Driver) {
  choose(driver, "Settings", "right");
  choose(driver, "Tilt to steer");
  driver.press("back");
}
