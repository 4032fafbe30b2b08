// For values that go to or come from outside: storage and the network.

/** On a board, `JSON.stringify` refuses an object that lies in flash, as a module's constants do. */
export function toJson(value: unknown): string {
  /* eslint-disable no-restricted-properties */
  try {
    return JSON.stringify(value);
  } catch {
    return JSON.stringify(value, (_, part) =>
      Array.isArray(part) ? part.slice() : isRecord(part) ? { ...part } : part,
    );
  }
  /* eslint-enable no-restricted-properties */
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

export function isOneOf<Option>(value: unknown, options: readonly Option[]): value is Option {
  return (options as readonly unknown[]).includes(value);
}

const MAX_BRACKETS = 32;
const MAX_QUOTES = 400;

/**
 * Whether JSON opens few enough arrays and objects to be safe to parse. XS parses by recursion, and
 * running out of stack restarts the board. Splitting is native, so this is far cheaper than a scan.
 */
export function isShallow(json: string): boolean {
  if (countBrackets(json) <= MAX_BRACKETS) return true;
  // Brackets inside strings are harmless. Without the escapes, every other piece lies between strings.
  const pieces = json.split("\\\\").join("").split('\\"').join("").split('"', MAX_QUOTES);
  return (
    pieces.length < MAX_QUOTES &&
    countBrackets(pieces.filter((_, index) => index % 2 === 0).join("")) <= MAX_BRACKETS
  );
}

function countBrackets(text: string): number {
  return text.split("[", MAX_BRACKETS + 2).length + text.split("{", MAX_BRACKETS + 2).length - 2;
}
