/** The page's own file for a set. Unlike EPD and PGN it holds every setting, and walks. */

import { isFairy } from "../model/fairy";
import type { PuzzleList } from "../model/history";
import { fieldsOf, toPuzzle, type Puzzle } from "../model/puzzle";

/** Version 2 adds fairy chess, and is written only for a set that has some. */
const latestVersion = 2;

export function setFileOf({ name, puzzles }: PuzzleList): string {
  const version = puzzles.some(isFairy) ? latestVersion : 1;
  return `${JSON.stringify({ mansubaSet: version, name, puzzles: puzzles.map(fieldsOf) })}\n`;
}

/** Nothing for any other text. Throws a sentence for a file that cannot be read. */
export function readSetFile(text: string): { name: string; puzzles: Puzzle[] } | undefined {
  const [, stated] = /^\s*\{\s*"mansubaSet"\s*:\s*(\d+)/.exec(text) ?? [];
  if (stated === undefined) return undefined;
  if (Number(stated) > latestVersion) throw new Error("A later release of this page saved it.");
  try {
    const { name, puzzles } = JSON.parse(text) as PuzzleList;
    return { name: String(name), puzzles: [puzzles[0], ...puzzles.slice(1)].map(toPuzzle) };
  } catch {
    throw new Error("It is damaged or cut short.");
  }
}
