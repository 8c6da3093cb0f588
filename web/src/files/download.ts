/** Offers text to the user as a file. */

const types = {
  svg: "image/svg+xml",
  html: "text/html",
  epd: "text/plain",
  pgn: "application/x-chess-pgn",
  json: "application/json",
};

/** However long the title is, the name ends with `suffix`. */
export function download(title: string, type: keyof typeof types, text: string, suffix = ""): void {
  const words = title.replace(/(\.[a-z]{2,5})+$/, "").replace(/[^\p{L}\p{N}]+/gu, "-");
  const name = [...words].slice(0, 50).join("").replace(/^-|-$/g, "");
  const href = URL.createObjectURL(new Blob([text], { type: types[type] }));
  const link = document.createElement("a");
  Object.assign(link, { href, download: `${name || "mansuba"}${suffix}.${type}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
