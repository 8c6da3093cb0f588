// Asks the built core and the native command the same, past the page's controls.
import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { lineThrough } from "../src/answers/mentions";
import { blank } from "../src/model/puzzle";

/** Gives a function that solves a text with some fields, in a worker borrowed from the page. */
export async function borrowSolver(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.borrowed = { worker: this, module: message.module };
      post.call(this, message);
    };
  });
  await page.goto("./");
  await expect(page.locator(".move").first()).toBeVisible();
  await expect(page.locator("#stage")).toHaveAttribute("aria-busy", "false");
  const ask = (request) =>
    page.evaluate((asked) => {
      const { worker, module } = window.borrowed;
      const start = performance.now();
      let answer;
      worker.postMessage({ module, request: asked });
      return new Promise((resolve) => {
        worker.onmessage = ({ data }) => {
          answer = data.news?.answer ?? answer;
          if (!data.news) resolve({ ...data, answer, milliseconds: performance.now() - start });
        };
      });
    }, request);
  return async ({ question, text, ...fields }) => {
    const { result } = await ask({ operation: "read", text, puzzle: blank(question) });
    const puzzle = { ...blank(question), ...result.puzzles[0], ...fields };
    const { answer, milliseconds } = await ask({ operation: "solve", puzzle });
    return { gist: gistOfAnswer(answer, puzzle), milliseconds };
  };
}

function gistOfAnswer({ verdict, summary, line, mentions }, { question, rows, count }) {
  if (/^No /.test(verdict)) return "none";
  const square = (row, column) => String.fromCharCode(97 + column) + (rows.length - row);
  const name = ([a, b, c, d, role = ""]) =>
    question === "walk" ? `${c + 1},${d + 1}` : square(a, b) + square(c, d) + role.toLowerCase();
  const keys = mentions.filter((mention) => mention[3] < 0).map((mention) => name(mention[2]));
  return {
    length: Number(/\d+/.exec(verdict)),
    line: [...line, ...lineThrough(mentions, 0).line].map(name),
    keys: question === "mate" ? [...new Set(keys)].sort() : undefined,
    count: count ? Number(/(\d+) such/.exec(summary)?.[1] ?? 1) : undefined,
  };
}

export function solveNatively({ question, text, max, tolls, diagonal, count }) {
  const flags = [
    max && `--max=${max}`,
    tolls && `--toll=${Object.entries(tolls).map((toll) => toll.join("="))}`,
    diagonal && "--diagonal",
    count && "--count",
  ].filter(Boolean);
  const options = { input: text, stdio: "pipe" };
  const command = [question, "-", "--json", "--jobs=1", ...flags];
  const record = JSON.parse(execFileSync("../build/bin/mansuba", command, options));
  if (record.status === "none") return "none";
  return {
    length: record.toll ?? record.moves,
    line: record.solution ?? record.path.slice(1).map(String),
    keys: record.keys,
    count: record.count,
  };
}
