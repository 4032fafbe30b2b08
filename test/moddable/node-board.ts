// A board on Node: our drivers over the stand-ins, which vitest.config.js puts in place of the SDK's modules.

import { vi } from "vitest";
import { createHal } from "../../hal/moddable/hal.ts";
import { chooseParts } from "../../hal/moddable/parts.ts";
import { loadBoard } from "../../sim/flash/boards.ts";
import { Circuit } from "./circuit.ts";
import Bitmap from "./node-stand-ins/bitmap.ts";

/** Gives the board's parts, and has the panel's stand-in take its pixel format. */
export function selectBoard(name: string, variant?: string) {
  const { config } = loadBoard(name).manifest;
  vi.stubGlobal("screen", { pixelFormat: Bitmap[config.format] });
  return chooseParts({ ...config, with: variant });
}

/** `prepare` can break or unplug things before the drivers start. */
export function startBoard(
  name: string,
  { variant, prepare }: { variant?: string; prepare?(circuit: Circuit): void } = {},
) {
  const circuit = new Circuit(selectBoard(name, variant));
  prepare?.(circuit);
  return { circuit, hardware: circuit.hardware, hal: createHal(circuit.parts, () => null) };
}
