/** Text, in whichever encoding it was saved. */

const notText = "It is not text. The page cannot read pictures or documents.";

async function guessEncoding(bytes: Uint8Array): Promise<string> {
  const { detect } = await import("jschardet");
  const start = Math.max(bytes.findIndex((byte) => byte >= 0x80) - 80, 0);
  const { encoding } = detect(String.fromCharCode(...bytes.subarray(start, start + 32768)));
  if (!encoding) throw new Error(notText);
  // They share their small letters, so a single name does not tell them apart.
  return encoding === "x-mac-cyrillic" ? "windows-1251" : encoding;
}

/** Throws for bytes that are no text. */
export async function decode(bytes: Uint8Array): Promise<string> {
  let text: string;
  try {
    // The detector is large, so it is loaded only for what is not UTF-8.
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder(await guessEncoding(bytes)).decode(bytes);
  }
  // A damaged text may have zeros at the end of a line, and a picture has them everywhere.
  if (/\0(?![\0\n]|\r\n|$)/.test(text)) throw new Error(notText);
  return text;
}
