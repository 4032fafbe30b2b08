import Digital from "embedded:io/digital";
import { SWITCHES, type SwitchName } from "../../types.ts";
import type { SwitchPins } from "../parts.ts";
import type { Control } from "./control.ts";

export function gpioSwitches(pins: SwitchPins): Control {
  const inputs: Digital[] = [];
  const bits: number[] = [];
  for (const [name, pin] of Object.entries(pins)) {
    try {
      inputs.push(new Digital({ pin, mode: Digital.InputPullUp }));
      bits.push(SWITCHES[name as SwitchName]);
    } catch {
      // The other switches still work, and the hardware check shows which one does not.
    }
  }
  return (levels) => {
    for (let index = 0; index < inputs.length; index++) {
      if (inputs[index].read() === 0) levels.switches |= bits[index];
    }
  };
}
