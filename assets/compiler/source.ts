// The shape that all art and font files share: a heading at the margin, and indented lines under it.

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

export interface Line {
  readonly path: string;
  readonly number: number;
  readonly words: readonly string[];
}

export interface Section {
  readonly heading: Line;
  readonly body: readonly Line[];
}

export class ArtError extends Error {}

export function refuse(line: Pick<Line, "path" | "number">, problem: string): never {
  throw new ArtError(`${line.path}:${line.number}: ${problem}`);
}

export function readSections(file: SourceFile): Section[] {
  const sections: { heading: Line; body: Line[] }[] = [];
  const texts = file.text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
  texts.forEach((text, index) => {
    if (text.trim() === "" || text.startsWith("#")) return;
    const line = { path: file.path, number: index + 1, words: text.trim().split(/\s+/) };
    if (!/^\s/.test(text)) sections.push({ heading: line, body: [] });
    else (sections.at(-1) ?? refuse(line, "an indented line needs a heading above it")).body.push(line);
  });
  if (sections.length === 0) refuse({ path: file.path, number: 1 }, "the file holds nothing");
  return sections;
}

/** The line's words as one string, matched against the form that `usage` describes. Gives the groups. */
export function expectForm(line: Line, form: RegExp, usage: string): string[] {
  return (form.exec(line.words.join(" ")) ?? refuse(line, `expected "${usage}"`)).slice(1);
}

/** Named things of one kind. Each is built when first needed, so the order of files does not matter. */
export class Definitions<T> {
  readonly #kind: string;
  readonly #build: (section: Section) => T;
  readonly #sections = new Map<string, Section>();
  readonly #built = new Map<string, T>();
  readonly #started = new Set<string>();

  constructor(kind: string, build: (section: Section) => T) {
    this.#kind = kind;
    this.#build = build;
  }

  add(section: Section): void {
    const { heading } = section;
    const name = heading.words[1] ?? "";
    if (!/^[a-z][a-z0-9-]*$/.test(name)) refuse(heading, `a ${this.#kind} needs a name in kebab-case`);
    const first = this.#sections.get(name)?.heading;
    if (first) refuse(heading, `"${name}" is already defined at ${first.path}:${first.number}`);
    this.#sections.set(name, section);
  }

  get(name: string, user: Line): T {
    const section = this.#sections.get(name) ?? refuse(user, `there is no ${this.#kind} "${name}"`);
    if (!this.#built.has(name)) {
      if (this.#started.has(name)) refuse(user, `the ${this.#kind} "${name}" is made from itself`);
      this.#started.add(name);
      this.#built.set(name, this.#build(section));
    }
    return this.#built.get(name) as T;
  }

  /** Builds everything, so that a fault is found even where nothing uses it. */
  all(): { name: string; section: Section; value: T }[] {
    return [...this.#sections].map(([name, section]) => ({
      name,
      section,
      value: this.get(name, section.heading),
    }));
  }
}
