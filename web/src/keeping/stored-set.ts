/** A set as it is stored: each list of its history as its difference from the one before. */

import type { History, PuzzleList } from "../model/history";
import {
  columnsOf,
  fieldsOf,
  tabOf,
  toPuzzle,
  type Fields,
  type Puzzle,
  type Tab,
} from "../model/puzzle";
import type { PuzzleSet } from "../model/work";

interface StoredList extends Omit<PuzzleList, "puzzles"> {
  /** How many puzzles it shares with the list before it, at the start and at the end. */
  shared: [number, number];
  puzzles: Fields[];
}

export interface StoredHistory {
  lists: StoredList[];
  now: number;
}

export interface StoredSet {
  id: string;
  tab: Tab;
  /** Counts the changes, so that a window can tell that another has made one. */
  revision: number;
  history: StoredHistory;
}

/** Roughly, and beyond the first list. */
const mostHistoryBytes = 2_000_000;

function encodeHistory({ lists, now }: History): StoredHistory {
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

/** Gives up the steps that are furthest from the present, if there are too many. */
export function encodeSet(
  { id, tab, history: { lists, now } }: PuzzleSet,
  revision: number,
): StoredSet {
  const bytesOf = ({ rows = [] }: Fields): number => 200 + rows.length * columnsOf({ rows });
  for (let steps = lists.length; ; steps >>= 1) {
    const first = Math.max(0, now - steps);
    const history = encodeHistory({ lists: lists.slice(first, now + steps + 1), now: now - first });
    const changed = history.lists.slice(1).flatMap(({ puzzles }) => puzzles);
    if (changed.reduce((sum, one) => sum + bytesOf(one), 0) <= mostHistoryBytes)
      return { id, tab, revision, history };
  }
}

/** Throws for one that is damaged. */
export function decodeSet({ id, tab, history }: StoredSet): PuzzleSet {
  return { id, tab, history: decodeHistory(history, tab) };
}

function decodeHistory(stored: StoredHistory, tab: Tab): History {
  let puzzles: readonly Puzzle[] = [];
  const lists = stored.lists.map(({ name, notes, at, shared: [head, tail], puzzles: fields }) => {
    const own = fields.map(toPuzzle);
    puzzles = puzzles.slice(0, head).concat(own, puzzles.slice(puzzles.length - tail));
    if (!Number.isInteger(at) || !puzzles[at] || own.some((one) => tabOf(one.question) !== tab))
      throw new TypeError("A list is malformed.");
    return { name: String(name), notes: notes.map(String), puzzles, at };
  });
  if (!Number.isInteger(stored.now) || !lists[stored.now])
    throw new TypeError("The history has no present.");
  return { lists, now: stored.now };
}
