import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { borrowSolver, solveNatively } from "./core";

function toRequest({ args: [question, board, ...flags], stdin }) {
  const value = (flag) => flags[flags.indexOf(flag) + 1];
  if (question === "mate") return { question, text: board, max: value("--max") };
  if (question === "walk") {
    const tolls = Object.fromEntries(
      value("--toll")
        .split(",")
        .map((toll) => toll.split("=")),
    );
    return { question, text: stdin, tolls, diagonal: flags.includes("--diagonal") };
  }
  const operations = flags
    .filter((flag) => flag !== "--count")
    .join(" ")
    .replaceAll("--", "; ");
  return { question, text: `${board} w - - ${operations}`, count: true };
}

test("the WebAssembly build answers as the native one does", async ({ page }) => {
  const solve = await borrowSolver(page);
  for (const name of ["mate", "route"]) {
    for (const line of readFileSync(`../tests/data/${name}-cases.jsonl`, "utf8")
      .trim()
      .split("\n")) {
      const request = toRequest(JSON.parse(line));
      expect((await solve(request)).gist, line).toEqual(solveNatively(request));
    }
  }
});

test("the page is under 600 KB compressed", () => {
  // These are not needed to start, but only for an archive, a file not in UTF-8 or a rarer genre.
  const assets = readdirSync("dist/assets")
    .filter((name) => !/^(jschardet|archives|whole)/.test(name))
    .map((name) => `assets/${name}`);
  const sizeOf = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
  const sizes = ["index.html", "offline.js", ...assets].map(sizeOf);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(600_000);
});
