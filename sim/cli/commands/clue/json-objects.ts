import type { Line } from "../../lines.ts";
import { quoted, UsageError } from "../../usage-error.ts";

export interface JsonObject {
  readonly value: unknown;
  /** Where it starts. */
  readonly place: string;
}

const MAX_LENGTH = 1_000_000;
/** A string, closed or not, or any other character. */
const TOKEN = /"(?:[^"\\]|\\.)*"?|\S/g;

/** JSON objects that may each span lines, given as soon as each has closed. Between them, `#` starts a comment. */
export async function* readJsonObjects(lines: AsyncIterable<Line>): AsyncGenerator<JsonObject> {
  let pieces: Line[] = [];
  let length = 0;
  let depth = 0;
  let previous = "";
  for await (const line of lines) {
    let start = 0;
    for (const { 0: token, index } of line.text.matchAll(TOKEN)) {
      if (depth === 0) {
        if (token === "#") break;
        if (token !== "{") {
          throw new UsageError(
            `${line.place}: expected a JSON object, not ${quoted(line.text.slice(index))}.`,
          );
        }
        start = index;
      } else if (token === "{" && !"[,:".includes(previous)) {
        const { number } = pieces[0] ?? line;
        throw new UsageError(
          `${line.place}: a comma is missing, or the object from line ${number} is not closed.`,
        );
      }
      previous = token;
      if (token === "{") depth++;
      if (token === "}" && --depth === 0) {
        yield parse([...pieces, { ...line, text: line.text.slice(start, index + 1) }]);
        pieces = [];
        length = 0;
      }
    }
    if (depth === 0) continue;
    pieces.push({ ...line, text: line.text.slice(start) });
    length += line.text.length;
    if (length > MAX_LENGTH)
      throw new UsageError(`${pieces[0].place}: this object is over ${MAX_LENGTH} characters.`);
  }
  if (depth > 0)
    throw new UsageError(`${pieces[0].place}: this object is not closed. Is a } or a " missing?`);
}

function parse(pieces: readonly Line[]): JsonObject {
  const text = pieces.map((piece) => piece.text).join("\n");
  try {
    return { value: JSON.parse(text), place: pieces[0].place };
  } catch (error) {
    const { message } = error as SyntaxError;
    const offset = Number(/at position (\d+)/.exec(message)?.[1] ?? 0);
    const { place } = pieces[text.slice(0, offset).split("\n").length - 1];
    const cause = message
      .replace(/( in JSON)? at position.*| is not valid JSON$/s, "")
      .replace(/\p{Cc}/gu, " ");
    throw new UsageError(`${place}: this is not valid JSON: ${cause}.`);
  }
}
