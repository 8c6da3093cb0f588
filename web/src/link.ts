/** A puzzle in the address. People keep links, so a change of format needs a new version. */

import { blank, questions, toText, type Puzzle, type Question } from "./puzzle";

const version = "1";

/** What the text does not hold. */
const settings = {
  mate: ["max", "first"],
  walk: ["title", "tolls", "lives", "diagonal"],
  tour: ["count"],
} as const satisfies Record<Question, readonly (keyof Puzzle)[]>;

export function toHash(puzzle: Puzzle): string {
  const parameters = new URLSearchParams({ v: version, q: puzzle.question, text: toText(puzzle) });
  for (const name of settings[puzzle.question]) {
    if (puzzle[name]) parameters.set(name, String(puzzle[name]));
  }
  return "#" + parameters.toString().replaceAll("%2F", "/");
}

/** The settings, and the text that holds the rest. Throws for a link that it cannot read. */
export function fromHash(hash: string): { puzzle: Puzzle; text: string } {
  const parameters = new URLSearchParams(hash.slice(1));
  const linked = parameters.get("v");
  if (linked && linked !== version)
    throw new Error(`this link has format ${linked}, and this page reads format ${version}`);
  const question = questions.find((name) => name === parameters.get("q"));
  const text = parameters.get("text");
  if (!linked || !question || text === null) throw new Error("this link is incomplete");
  const puzzle = blank(question);
  for (const name of settings[question]) {
    const value = parameters.get(name);
    if (value === null) continue;
    const kind = typeof puzzle[name];
    Object.assign(puzzle, {
      [name]: kind === "boolean" ? value === "true" : kind === "number" ? Number(value) : value,
    });
  }
  return { puzzle, text };
}
