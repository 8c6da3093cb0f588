/** Offers text to the user as a file. */
export function download(title: string, type: "svg" | "html", text: string): void {
  const name = title
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
  const blob = new Blob([text], { type: type === "svg" ? "image/svg+xml" : "text/html" });
  const href = URL.createObjectURL(blob);
  const link = document.createElement("a");
  Object.assign(link, { href, download: `${name || "mansuba"}.${type}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
