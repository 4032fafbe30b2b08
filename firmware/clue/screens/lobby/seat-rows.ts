import type { System } from "../../../system/system.ts";
import type { MenuItem } from "../../../widgets/menu.ts";
import { nameOf, type Card } from "../../rules/cards.ts";
import type { Sitter } from "../../table/seats.ts";
import { liveryOf } from "../parts/look.ts";
import { OCCUPANT_NAMES } from "../parts/words.ts";

/** A suspect and who has it, as both the host and the guests list them. */
export function seatRow(system: System, suspect: Card, sitter: Sitter | undefined): MenuItem {
  return {
    label: nameOf(suspect),
    sprite: liveryOf(system).pieces[suspect],
    value: sitter ? describe(sitter) : "Open",
  };
}

function describe({ name, occupant, presence }: Sitter): string {
  return presence === "away" ? "(away)" : name || OCCUPANT_NAMES[occupant];
}
