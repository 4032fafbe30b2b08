import { expect, it } from "vitest";
import { SCREEN_HEIGHT, SCREEN_WIDTH, type SwitchName } from "../../../hal/types.ts";
import { type Picture, SCREEN_PIXELS } from "../../../sim/hal/pixels.ts";
import { type Cue, TEST_CARD } from "./cues.ts";
import { CHECKS } from "./firmware.ts";

/** The world around one HAL, on which `firmware.ts` has been booted. Any of these may be asynchronous. */
export interface ContractRig {
  /** The firmware's own. */
  describe(): object;
  /** Holds exactly these. */
  hold(switches: SwitchName[]): unknown;
  finger(place: [x: number, y: number] | null): unknown;
  /** Lets the time pass, with the firmware's frames running. */
  wait(milliseconds: number): unknown;
  /** Null unplugs it. */
  showCamera(picture: Picture | null): unknown;
  screen(): Picture | Promise<Picture>;
  soundsHeard(): number | Promise<number>;
}

/** The contract of `hal/types.ts`, one test to a check. Call it inside a `describe`. */
export function testHalContract(start: (check: string) => ContractRig | Promise<ContractRig>) {
  it.for(Object.keys(CHECKS))("%s", async (check) => {
    const rig = await start(check);
    for (;;) {
      const { cue } = (await rig.describe()) as { cue?: Cue };
      if (!cue) return;
      await follow(cue, rig);
      await rig.wait("waitMs" in cue ? cue.waitMs : 50);
    }
  });
}

async function follow(cue: Cue, rig: ContractRig) {
  if ("hold" in cue) await rig.hold(cue.hold);
  if ("finger" in cue) await rig.finger(cue.finger);
  if ("camera" in cue) await rig.showCamera(cue.camera === "test-card" ? testCard() : null);
  if ("soundsHeard" in cue) expect(await rig.soundsHeard()).toBe(cue.soundsHeard);
  if ("screenShows" in cue) {
    const screen = await rig.screen();
    const shown = cue.screenShows.map((row, down) =>
      row.map((_, across) => screen[(cue.y + down) * SCREEN_WIDTH + cue.x + across]),
    );
    expect(shown).toEqual(cue.screenShows);
  }
}

export function testCard(): Picture {
  return Uint16Array.from({ length: SCREEN_PIXELS }, (_, at) => {
    const right = at % SCREEN_WIDTH >= SCREEN_WIDTH / 2;
    const lower = at / SCREEN_WIDTH >= SCREEN_HEIGHT / 2;
    return TEST_CARD[Number(right) + 2 * Number(lower)];
  });
}
