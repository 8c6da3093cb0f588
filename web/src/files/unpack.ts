/** A file's bytes, unpacked if it is compressed. Every error is a sentence for the user. */

import { unzipSync } from "fflate";
import { Decompress } from "fzstd";

const mostMegabytes = 20;

class Refusal extends Error {}

function requireRoom(bytes: number): void {
  if (bytes > mostMegabytes << 20)
    throw new Refusal(`It holds more than ${mostMegabytes} MB. The command takes any size.`);
}

/** Gathers what is unpacked, and stops as soon as that is too much. */
class Chunks {
  readonly parts: Uint8Array<ArrayBuffer>[] = [];
  private size = 0;

  add(chunk: Uint8Array): void {
    requireRoom((this.size += chunk.length));
    this.parts.push(chunk.slice());
  }
}

async function gunzip(file: Blob): Promise<Blob> {
  const chunks = new Chunks();
  const sink = new WritableStream<Uint8Array>({ write: (chunk) => chunks.add(chunk) });
  await file.stream().pipeThrough(new DecompressionStream("gzip")).pipeTo(sink);
  return new Blob(chunks.parts);
}

async function unzstd(file: Blob): Promise<Blob> {
  const chunks = new Chunks();
  new Decompress((chunk) => chunks.add(chunk)).push(await bytesOf(file), true);
  return new Blob(chunks.parts);
}

async function unzip(file: Blob): Promise<Blob> {
  let count = 0;
  const members = unzipSync(await bytesOf(file), {
    filter({ name, originalSize }) {
      // Folders, and what a Mac adds.
      if (/\/$|^__MACOSX\/|\.DS_Store$/.test(name)) return false;
      if (++count > 1) throw new Refusal("It holds several files. Unpack it, and open one.");
      requireRoom(originalSize);
      return true;
    },
  });
  return new Blob(Object.values(members).map((bytes) => bytes.slice()));
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

const unpackers: [magic: RegExp, unpack: (file: Blob) => Promise<Blob>][] = [
  [/^1f8b/, gunzip],
  [/^(28b52ffd|5.2a4d18)/, unzstd],
  [/^504b0304/, unzip],
];
/** bzip2, xz, 7z and rar */
const otherArchives = /^(425a683.3141|fd377a585a|377abcaf|52617221)/;

export async function unpack(file: Blob): Promise<Uint8Array> {
  requireRoom(file.size);
  const start = await bytesOf(file.slice(0, 6));
  const magic = Array.from(start, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (otherArchives.test(magic))
    throw new Refusal("The page unpacks gzip, zstd and zip. Unpack this one first.");
  const unpacker = unpackers.find(([pattern]) => pattern.test(magic))?.[1];
  try {
    return await bytesOf(unpacker ? await unpacker(file) : file);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("It is damaged or cut short.");
  }
}
