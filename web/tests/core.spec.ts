import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { askNative, askWorker } from "./core";

function toRequest({ args: [question, board, ...flags], stdin }) {
  const value = (flag) => (flags.includes(flag) ? flags[flags.indexOf(flag) + 1] : undefined);
  if (question === "mate") return { question, text: board, max: Number(value("--max")) };
  if (question === "walk")
    return {
      question,
      text: stdin,
      tolls: value("--toll"),
      diagonal: flags.includes("--diagonal"),
    };
  const operations = flags
    .filter((flag) => flag !== "--count")
    .join(" ")
    .replaceAll("--", "; ");
  return { question, text: `${board} w - - ${operations}`, count: true };
}

test("the WebAssembly build answers as the native one does", async ({ page }) => {
  const lines = ["mate", "route"].flatMap((name) =>
    readFileSync(`../tests/data/${name}-cases.jsonl`, "utf8").trim().split("\n"),
  );
  const requests = lines.map((line) => toRequest(JSON.parse(line)));
  const replies = await askWorker(page, requests);
  expect(replies.map((reply) => reply.record)).toEqual(requests.map(askNative));
});

test("the page is under 600 KB compressed", () => {
  const files = ["index.html", ...readdirSync("dist/assets").map((name) => `assets/${name}`)];
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  expect(bytes).toBeLessThan(600_000);
});
