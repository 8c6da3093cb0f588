/** A file's bytes, unpacked if it is compressed. Every error is a sentence for the user. */

import { Refusal, requireRoom } from "./limit";

const archives = [
  [/^1f8b/, "gzip"],
  [/^(28b52ffd|5.2a4d18)/, "zstd"],
  [/^504b0(304|506)/, "zip"],
] as const;

const refusals = [
  [
    /^(425a683.3141|fd377a585a|377abcaf|52617221)/,
    "The page unpacks gzip, zstd and zip. Unpack this one first.",
  ],
  [
    /^(89504e47|ffd8ff|47494638|52494646)/,
    "The page cannot read pictures. Type or paste the position.",
  ],
  [/^25504446/, "It is a PDF document. Copy its text, and paste that."],
  [/^d0cf11e0/, "It is a workbook or a document. Save it as CSV or as plain text."],
] as const;

function magicOf(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function refuse(sentence: string): never {
  throw new Refusal(sentence);
}

export async function unpack(file: Blob, depth = 0): Promise<Uint8Array> {
  requireRoom(file.size);
  const buffer = await file
    .arrayBuffer()
    .catch(() => refuse("The browser cannot read it. Is it a folder?"));
  const bytes = new Uint8Array(buffer);
  const magic = magicOf(bytes);
  for (const [pattern, sentence] of refusals) if (pattern.test(magic)) refuse(sentence);
  const [, kind] = archives.find(([pattern]) => pattern.test(magic)) ?? [];
  if (!kind) return bytes;
  if (depth > 0) refuse("It holds another archive. Unpack it first.");
  const unpackers = await import("./archives").catch(() =>
    refuse("The page needs the network, once, to unpack archives."),
  );
  const unpacked = await unpackers[kind](bytes).catch((error: unknown) =>
    refuse(error instanceof Refusal ? error.message : "It is damaged or cut short."),
  );
  return unpack(unpacked, depth + 1);
}
