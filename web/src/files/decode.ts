/** Text, in whichever encoding it was saved. */

const notText = "It is binary data, or UTF-16 without its mark. Save it as UTF-8 text.";

async function guessedDecoder(bytes: Uint8Array): Promise<TextDecoder> {
  const { detect } = await import("jschardet").catch(() => {
    throw new Error(
      "It is not in UTF-8, and the page needs the network, once, to read any other text.",
    );
  });
  const start = Math.max(bytes.findIndex((byte) => byte >= 0x80) - 80, 0);
  const { encoding } = detect(String.fromCharCode(...bytes.subarray(start, start + 32768)));
  if (!encoding) throw new Error(notText);
  try {
    // They share their small letters, so a single name does not tell them apart.
    return new TextDecoder(encoding === "x-mac-cyrillic" ? "windows-1251" : encoding);
  } catch {
    throw new Error(`It seems to be in ${encoding}, which browsers cannot read. Save it as UTF-8.`);
  }
}

/** Throws for bytes that are no text. A note says when the encoding had to be guessed. */
export async function decode(bytes: Uint8Array, notes: string[]): Promise<string> {
  let text: string;
  try {
    // The detector is large, so it is loaded only for what is not UTF-8.
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const decoder = await guessedDecoder(bytes);
    if (!decoder.encoding.startsWith("utf-"))
      notes.push(`The encoding is guessed to be ${decoder.encoding}.`);
    text = decoder.decode(bytes);
  }
  // A damaged text may have zeros at the end of a line, and binary data has them everywhere.
  if (/\0(?![\0\n]|\r\n|$)/.test(text)) throw new Error(notText);
  return text;
}
