// M5Stack's I2C controls. Any of them may be plugged in or pulled out at any time.

import { type Levels, SWITCHES } from "../../types.ts";
import { Chip } from "../chip.ts";
import type { I2CBus } from "../parts.ts";
import { type Control, toAxis } from "./control.ts";

const JOYSTICK = 0x52;
const JOYSTICK2 = 0x63;
const JOYSTICK2_AXES = 0x10;
const JOYSTICK2_BUTTON = 0x20;
const BYTE_BUTTON = 0x47;
const BYTE_BUTTON_LEVELS = 0x00;

/** What the ByteButton's keys 0 to 7 do. */
const BYTE_BUTTON_KEYS = [
  SWITCHES.left2,
  SWITCHES.up2,
  SWITCHES.down2,
  SWITCHES.right2,
  SWITCHES.ok,
  SWITCHES.next,
  SWITCHES.back,
  SWITCHES.peek,
];

/** It has no registers: it answers with x, y and a button that is 1 when pressed. */
export function joystick(bus: I2CBus): Control {
  const unit = new Chip(bus, JOYSTICK);
  const report = new Uint8Array(3);
  return (levels) => {
    if (unit.poll(null, report)) addStick(levels, report, report[2] === 1);
  };
}

/** Its button is 0 when pressed. */
export function joystick2(bus: I2CBus): Control {
  const unit = new Chip(bus, JOYSTICK2);
  const axes = new Uint8Array(2);
  const button = Uint8Array.of(1);
  return (levels) => {
    if (unit.poll(JOYSTICK2_AXES, axes) && unit.poll(JOYSTICK2_BUTTON, button)) {
      addStick(levels, axes, button[0] === 0);
    }
  };
}

/** One bit a key, 0 when pressed. */
export function byteButton(bus: I2CBus): Control {
  const unit = new Chip(bus, BYTE_BUTTON);
  const report = new Uint8Array(1);
  return (levels) => {
    if (!unit.poll(BYTE_BUTTON_LEVELS, report)) return;
    for (let pressed = report[0] ^ 0xff, key = 0; pressed !== 0; pressed >>= 1, key++) {
      if (pressed & 1) levels.switches |= BYTE_BUTTON_KEYS[key];
    }
  };
}

/** With two sticks on one hub the first steers, since the firmware calibrates only one. */
function addStick(levels: Levels, axes: Uint8Array, clicked: boolean): void {
  if (clicked) levels.switches |= SWITCHES.ok;
  if (levels.hasStick) return;
  levels.hasStick = true;
  levels.stickX = toAxis(axes[0], 0xff);
  levels.stickY = toAxis(axes[1], 0xff);
}
