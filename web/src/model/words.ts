/** Names and counts in English. */

import { fairyManOf } from "./fairy";
import type { PuzzleList } from "./history";
import { empty, type Question, type Tab } from "./puzzle";

export const tabNames: Record<Tab, string> = { mate: "Mate", walk: "Walk", tour: "Tour" };

export function listName({ name, puzzles }: PuzzleList): string {
  return name || puzzles[0]?.title || "Untitled";
}

const roles: Record<string, string> = {
  K: "king",
  Q: "queen",
  R: "rook",
  B: "bishop",
  N: "knight",
  P: "pawn",
};
const walkSymbols: Record<string, string> = { K: "Start", Q: "Goal", "#": "Wall" };

export function roleName(symbol: string): string | undefined {
  return roles[symbol.toUpperCase()];
}

/** As in FEN, capitals are White's. */
export function colourName(symbol: string): "White" | "Black" {
  return symbol === symbol.toUpperCase() ? "White" : "Black";
}

export function symbolName(question: Question, symbol: string): string {
  if (symbol === empty) return "Empty";
  if (question === "walk") return walkSymbols[symbol] ?? symbol;
  const man = fairyManOf(symbol);
  if (man) return `${man.colour} ${man.isRoyal ? "royal " : ""}${man.code}`;
  return `${colourName(symbol)} ${roleName(symbol)}`;
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
