import { boot, createHal, createNetwork } from "main";
import config from "mc/config";
import Timer from "timer";
import { chooseParts } from "../../../hal/moddable/parts.ts";
import { SWITCHES } from "../../../hal/types.ts";
import { Circuit } from "../../moddable/circuit.ts";
import { Rig } from "../../moddable/rig.ts";
import { inputFor, type Part } from "../../support/network/lobby-hands.ts";
import { appendFile, log } from "./files.ts";
import { Peaks } from "./peaks.ts";

/** Between one input and the next, the sockets have this long. */
const STEP_MS = 25;
/** For the last messages to leave. */
const LINGER_MS = 3000;
const PATIENCE_MS = 120_000;

interface Job {
  part: Part;
  /** Where a host writes its table's address and code. */
  invitationFile?: string;
}

/** Starts a hotspot, hosts or joins a table on the SDK's sockets, and plays one seat to the end, by touch. */
export function playPart({ part, invitationFile }: Job, done: (found: unknown) => void) {
  const rig = new Rig({ boot, createHal, createNetwork }, new Circuit(chooseParts(config)), { seed: 1 });
  const peaks = new Peaks();
  let hasInvited = false;
  let stepsWaited = 0;

  const steps = Timer.repeat(() => {
    const state = rig.console.describe();
    log(`frame ${rig.clock.frames}, ${state.screen}: ${state.prompt}`);
    peaks.measure();
    if (state.screen === "clue/over" || state.screen === "fault") {
      Timer.clear(steps);
      return void Timer.set(() => done({ state, peaks }), LINGER_MS);
    }
    if (invitationFile && state.address && !hasInvited) {
      hasInvited = true;
      appendFile(invitationFile, JSON.stringify({ address: state.address, code: state.code }));
    }
    const input = inputFor(part, state, "touch", false);
    stepsWaited = input ? 0 : stepsWaited + 1;
    if (stepsWaited * STEP_MS > PATIENCE_MS)
      throw new Error(`Nothing to do at ${state.screen} for too long.`);
    if (input && "press" in input) rig.perform([4, SWITCHES[input.press], 0, 0, -1, -1]);
    if (input && "tap" in input) rig.perform([4, 0, 0, 0, ...input.tap]);
    rig.perform([30, 0, 0, 0, -1, -1]);
  }, STEP_MS);
}
