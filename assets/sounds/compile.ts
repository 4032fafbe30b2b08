import { parseScore } from "./score.ts";
import { synthesise } from "./synthesiser.ts";

export interface CompiledSounds {
  /** Every sound, one after another, as 16-bit little-endian samples. */
  readonly samples: Uint8Array;
  /** TypeScript that says where each one lies. */
  readonly index: string;
}

export function compileSounds(text: string, file: string): CompiledSounds {
  const samples: number[] = [];
  const places: Record<string, { start: number; count: number }> = {};
  for (const [name, notes] of parseScore(text, file)) {
    const start = samples.length;
    for (const note of notes) for (const sample of synthesise(note)) samples.push(sample);
    places[name] = { start, count: samples.length - start };
  }
  return {
    samples: new Uint8Array(Int16Array.from(samples).buffer),
    index: `export const SOUNDS = ${JSON.stringify(places)} as const;\nexport type SoundName = keyof typeof SOUNDS;\n`,
  };
}
