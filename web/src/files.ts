/** Files in and out. */

const largestFile = 2 << 20;

/** The text, in whichever encoding Windows may have saved it. Throws for a file that is too large. */
export async function readText(file: File): Promise<string> {
  if (file.size > largestFile)
    throw new Error("the page opens files of up to 2 MB; the command takes any size");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isLittle = bytes[0] === 0xff || bytes[1] === 0;
  const isBig = bytes[0] === 0xfe || bytes[0] === 0;
  try {
    return new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8", {
      fatal: true,
    }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function download(name: string, svg: string): void {
  const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
