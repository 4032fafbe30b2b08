/** A byte for each character. Any outside ASCII is first escaped, as JSON would read it. */
export function asciiBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0, count = bytes.length; index < count; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) return asciiBytes(text.split("").map(escaped).join(""));
    bytes[index] = code;
  }
  return bytes;
}

function escaped(character: string): string {
  const code = character.charCodeAt(0);
  return code > 0x7f ? "\\u" + code.toString(16).padStart(4, "0") : character;
}

/** Arguments go on XS's small stack, so bytes are converted only a few at a time. */
const PIECE = 32;

export function textOf(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += PIECE) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + PIECE));
  }
  return text;
}
