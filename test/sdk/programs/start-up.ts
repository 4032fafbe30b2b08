import start from "main";
import config from "mc/config";
import Timer from "timer";
import { chooseParts } from "../../../hal/moddable/parts.ts";
import { Circuit } from "../../moddable/circuit.ts";
import { writePixels } from "./files.ts";

/** Starts as a board does, on the SDK's timers and clock, and gives the screen of half a second later. */
export function startUp(_: unknown, done: (found: unknown) => void) {
  const { hardware } = new Circuit(chooseParts(config));
  start();
  Timer.set(() => {
    writePixels("screen", hardware.panel);
    done({ files: ["screen"], opened: hardware.opened });
  }, 500);
}
