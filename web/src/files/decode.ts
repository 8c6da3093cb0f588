/** Text, in whichever encoding it was saved. */

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

/** Throws for bytes that are no text. */
export function decode(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  // A damaged text may have zeros at the end of a line, and a picture has them everywhere.
  if (/\0(?![\0\n]|\r\n|$)/.test(text))
    throw new Error("It is not text. The page cannot read pictures or documents.");
  return text;
}
