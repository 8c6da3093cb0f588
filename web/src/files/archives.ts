/** Unpacks archives, with their checksums checked. The libraries are large, so this is loaded on demand. */

import {
  configure,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { Inflate } from "pako";
import { ZSTDDecoder } from "zstddec/stream";
import { mostBytes, Refusal, requireRoom } from "./limit";

/** Gathers what is unpacked, and stops as soon as that is too much. */
class Chunks {
  readonly parts: Uint8Array<ArrayBuffer>[] = [];
  private size = 0;

  add(chunk: Uint8Array): void {
    requireRoom((this.size += chunk.length));
    this.parts.push(chunk.slice());
  }
}

/** Members may follow each other, with zeros between them. */
export async function gzip(bytes: Uint8Array): Promise<Blob> {
  const chunks = new Chunks();
  for (let start = 0; start >= 0; start = bytes.findIndex(Boolean)) {
    const inflate = new Inflate();
    let stream = { next_in: 0 };
    inflate.onStart = (started) => (stream = started);
    inflate.onData = (chunk) => chunks.add(chunk);
    if (!inflate.push(bytes.subarray(start), true)) throw new Error(inflate.msg);
    bytes = bytes.subarray(start + stream.next_in);
  }
  return new Blob(chunks.parts);
}

export async function zstd(bytes: Uint8Array): Promise<Blob> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const whole = decoder.decode(bytes, mostBytes);
  if (whole.length > 0) return new Blob([whole.slice()]);
  // That is how any failure looks. Streaming tells them apart, but after damage it never ends.
  const chunks = new Chunks();
  for (const chunk of decoder.decodeStreaming([bytes])) {
    chunks.add(chunk);
    if (chunks.parts.length > 1000) throw new Error("The stream is stuck.");
  }
  return new Blob(chunks.parts);
}

export async function zip(bytes: Uint8Array): Promise<Blob> {
  configure({ useWebWorkers: false });
  const entries = await new ZipReader(new Uint8ArrayReader(bytes)).getEntries();
  if (entries.some(({ filename }) => ["[Content_Types].xml", "mimetype"].includes(filename)))
    throw new Refusal("It is a workbook or a document. Save it as CSV or as plain text.");
  // Without folders, and what a Mac adds.
  const [file, ...others] = entries.flatMap((entry) =>
    entry.directory || /^__MACOSX\/|\.DS_Store$/.test(entry.filename) ? [] : [entry],
  );
  if (!file) throw new Refusal("It holds no file.");
  if (others.length > 0) throw new Refusal("It holds several files. Unpack it, and open one.");
  if (file.encrypted) throw new Refusal("It is locked with a password. Unpack it first.");
  requireRoom(file.uncompressedSize);
  const chunks = new Chunks();
  const sink = new WritableStream<Uint8Array>({ write: (chunk) => chunks.add(chunk) });
  await file.getData(sink, { checkCrc32: true }).catch((error: Error) => {
    if (error.message !== ERR_UNSUPPORTED_COMPRESSION) throw error;
    throw new Refusal("It is packed by a method that the page lacks. Unpack it first.");
  });
  return new Blob(chunks.parts);
}
