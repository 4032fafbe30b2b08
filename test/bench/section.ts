export interface Figure {
  readonly name: string;
  readonly value: number;
  /** With neither limit, the figure is only for information. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

export interface BenchOptions {
  /** The folder of Korf's published boards, from `--korf`. */
  readonly korf?: string;
}

/** What a section's file exports as `run`. It reports each figure as soon as it has it. */
export type Section = (report: (figure: Figure) => void, options: BenchOptions) => void | Promise<void>;
