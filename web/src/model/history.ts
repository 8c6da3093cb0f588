/** The puzzles of one set, as they have been and as they are. */

import type { Puzzle } from "./puzzle";

export interface PuzzleList {
  /** As the user gave it, or of the file that it came from. */
  readonly name: string;
  /** What was left out of that file, and why. */
  readonly notes: readonly string[];
  /** At least one. */
  readonly puzzles: readonly Puzzle[];
  readonly at: number;
}

export interface History {
  /** Oldest first. They share the puzzles that did not change. */
  readonly lists: readonly PuzzleList[];
  readonly now: number;
}

const mostLists = 1000;

export function listOf(puzzles: readonly Puzzle[]): PuzzleList {
  return { name: "", notes: [], puzzles, at: 0 };
}

export function puzzleOf(list: PuzzleList): Puzzle {
  return list.puzzles[list.at] as Puzzle;
}

/** With these in the place of the puzzle on show. */
export function replaced(list: PuzzleList, puzzles: readonly Puzzle[]): PuzzleList {
  const all = list.puzzles.slice(0, list.at).concat(puzzles, list.puzzles.slice(list.at + 1));
  return { ...list, puzzles: all, at: Math.min(list.at, all.length - 1) };
}

export function presentOf(history: History): PuzzleList {
  return history.lists[history.now] as PuzzleList;
}

export function recorded(history: History, list: PuzzleList): History {
  const lists = [...history.lists.slice(0, history.now + 1), list].slice(-mostLists);
  return { lists, now: lists.length - 1 };
}

/** Changes the present without a step to undo. */
export function amended(history: History, list: PuzzleList): History {
  return { ...history, lists: history.lists.map((old, at) => (at === history.now ? list : old)) };
}

/** Undoes or redoes a step. If that changes just one puzzle, that puzzle comes into view. */
export function stepped(history: History, by: -1 | 1): History {
  const list = history.lists[history.now + by];
  if (!list) return history;
  const { puzzles } = presentOf(history);
  const changed = list.puzzles.flatMap((puzzle, at) => (puzzle === puzzles[at] ? [] : [at]));
  const at = changed.length === 1 ? (changed[0] as number) : list.at;
  return amended({ ...history, now: history.now + by }, { ...list, at });
}
