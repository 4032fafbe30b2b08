import type { System } from "../system/system.ts";
import { Dialog } from "../widgets/dialog.ts";

const MAX_MESSAGE_LENGTH = 200;

/** What the player sees of an uncaught exception. */
export function faultDialog(system: System, message: string): Dialog {
  return new Dialog(system, {
    name: "fault",
    title: "Sorry!",
    text: `Something went wrong:\n${message.slice(0, MAX_MESSAGE_LENGTH)}`,
    choices: [{ label: "Carry on" }],
  });
}
