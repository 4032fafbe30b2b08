export interface Figure {
  readonly name: string;
  readonly value: number;
  /** With neither limit, the figure is only for information. */
  readonly atMost?: number;
  readonly atLeast?: number;
  /** Such as the screen that the worst frame was on. */
  readonly note?: string;
}

/** A measurement that never happened gives NaN or an infinity, which is a miss. */
export function isMet({ value, atMost = Infinity, atLeast = -Infinity }: Figure) {
  return Number.isFinite(value) && value <= atMost && value >= atLeast;
}

/** For tests: `expect(missed(figures)).toEqual([])`. */
export function missed(figures: readonly Figure[]) {
  return figures.filter((figure) => !isMet(figure));
}

export interface BenchOptions {
  /** The folder of Korf's published boards, from `--korf`. */
  readonly korf?: string;
}

/** What a section's file exports as `run`. It reports each figure as soon as it has it. */
export type Section = (report: (figure: Figure) => void, options: BenchOptions) => void | Promise<void>;
