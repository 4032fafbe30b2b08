import start from "main";
import config from "mc/config";
import Timer from "timer";
import { chooseParts } from "../../../hal/moddable/parts.ts";
import { Circuit } from "../../moddable/circuit.ts";
import { writePixels } from "./files.ts";

/** Starts as a board does, on the SDK's timers and clock. Then a timer throws. Gives the screen after each. */
export function startUp(message: string, done: (found: unknown) => void) {
  const { hardware } = new Circuit(chooseParts(config));
  start();
  Timer.set(() => {
    writePixels("launcher", hardware.panel);
    Timer.set(() => {
      writePixels("fault", hardware.panel);
      done({ files: ["launcher", "fault"] });
    }, 500);
    throw new Error(message);
  }, 500);
}
