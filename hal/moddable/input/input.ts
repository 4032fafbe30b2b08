import type { Input, Levels } from "../../types.ts";
import type { Parts } from "../parts.ts";
import { analogStick } from "./analog-stick.ts";
import type { Control } from "./control.ts";
import { gpioSwitches } from "./gpio-switches.ts";
import { byteButton, joystick, joystick2 } from "./grove-units.ts";
import { tiltSensor } from "./tilt.ts";
import { touchScreen } from "./touch-screen.ts";

export function createInput({ switches, analogStick: stickPins, groveBus, coreS3Bus }: Parts): Input {
  const controls: Control[] = [];
  if (switches) controls.push(gpioSwitches(switches));
  if (stickPins) controls.push(analogStick(stickPins));
  if (groveBus) controls.push(joystick2(groveBus), joystick(groveBus), byteButton(groveBus));
  if (coreS3Bus) controls.push(touchScreen(coreS3Bus));

  const levels: Levels = {
    switches: 0,
    hasStick: false,
    stickX: 0,
    stickY: 0,
    touching: false,
    touchX: 0,
    touchY: 0,
  };
  return {
    read() {
      levels.switches = levels.stickX = levels.stickY = 0;
      levels.hasStick = levels.touching = false;
      for (const control of controls) control(levels);
      return levels;
    },
    readTilt: coreS3Bus ? tiltSensor(coreS3Bus) : null,
  };
}
