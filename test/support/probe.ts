import { SPRITES } from "#generated/art";
import { boot } from "../../firmware/boot.ts";
import type { System } from "../../firmware/system/system.ts";
import { Driver, type DriverOptions } from "./driver.ts";

/** A console whose only game runs `open`, for testing the firmware's base from inside. */
export function probe(open: (system: System) => void = () => {}, options: DriverOptions = {}) {
  const handle = {} as { system: System; driver: Driver };
  const game = {
    id: "probe",
    title: "Probe",
    summary: "",
    cover: SPRITES["cover-shuffle"],
    open(system: System) {
      handle.system = system;
      open(system);
    },
  };
  handle.driver = new Driver({ ...options, boot: (hal) => boot(hal, { games: [game], start: "probe" }) });
  return handle;
}

/** A blank scene that lists the input it gets. */
export function listener(steering = "on-release") {
  const heard: string[] = [];
  return {
    name: "listener",
    steering,
    heard,
    key: (key, player) => void heard.push(player === 1 ? `${key}2` : key),
    tap: (x, y) => void heard.push(`${x},${y}`),
    draw: (paint) => paint.clear(0),
  };
}
