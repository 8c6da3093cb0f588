/** A history as it is stored: each list as its difference from the one before. */

import type { History, PuzzleList } from "../model/history";
import { fieldsOf, toPuzzle, type Fields, type Puzzle, type Question } from "../model/puzzle";

interface StoredList extends Omit<PuzzleList, "puzzles"> {
  /** How many puzzles it shares with the list before it, at the start and at the end. */
  shared: [number, number];
  puzzles: Fields[];
}

export interface StoredHistory {
  lists: StoredList[];
  now: number;
}

export function encodeHistory({ lists, now }: History): StoredHistory {
  const encodeList = ({ puzzles, ...rest }: PuzzleList, index: number): StoredList => {
    const before = lists[index - 1]?.puzzles ?? [];
    const most = Math.min(before.length, puzzles.length);
    let [head, tail] = [0, 0];
    while (head < most && puzzles[head] === before[head]) head++;
    while (head + tail < most && puzzles.at(-1 - tail) === before.at(-1 - tail)) tail++;
    const own = puzzles.slice(head, puzzles.length - tail);
    return { ...rest, shared: [head, tail], puzzles: own.map(fieldsOf) };
  };
  return { lists: lists.map(encodeList), now };
}

/** Throws for one that is damaged. */
export function decodeHistory(stored: StoredHistory, question: Question): History {
  let puzzles: readonly Puzzle[] = [];
  const lists = stored.lists.map(({ name, notes, at, shared: [head, tail], puzzles: fields }) => {
    const own = fields.map(toPuzzle);
    puzzles = puzzles.slice(0, head).concat(own, puzzles.slice(puzzles.length - tail));
    if (!Number.isInteger(at) || !puzzles[at] || own.some((one) => one.question !== question))
      throw new TypeError("A list is malformed.");
    return { name: String(name), notes: notes.map(String), puzzles, at };
  });
  if (!Number.isInteger(stored.now) || !lists[stored.now])
    throw new TypeError("The history has no present.");
  return { lists, now: stored.now };
}
