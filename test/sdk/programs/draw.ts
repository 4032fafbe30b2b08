import { createHal } from "main";
import config from "mc/config";
import { chooseParts } from "../../../hal/moddable/parts.ts";
import { Circuit } from "../../moddable/circuit.ts";
import { fillsThatFit, scribble } from "../scribbles.ts";
import { writePixels } from "./files.ts";

export function draw(seeds: number[], done: (found: unknown) => void) {
  const { hardware, parts } = new Circuit(chooseParts(config));
  const hal = createHal(parts, () => null);
  const widths = seeds.map((seed) => {
    const width = scribble(hal, seed);
    writePixels(String(seed), hardware.panel);
    return width;
  });
  done({ files: seeds.map(String), widths, fit: fillsThatFit(hal) });
}
