/** The lines that the moves in an answer's text stand for. */

import type { Mention, Move } from "../core/protocol";
import { isSame } from "../model/puzzle";

/** The moves up to a mention, and the rest of its line if that is written out. */
export function lineThrough(
  mentions: readonly Mention[],
  index: number,
): { line: Move[]; step: number; isWhole: boolean } {
  const line: Move[] = [];
  for (let mention = mentions[index]; mention; mention = mentions[mention[3]])
    line.unshift(mention[2]);
  const step = line.length;
  const isWhole = mentions[index]?.[5] ?? true;
  for (let at = index + 1; isWhole && mentions[at]?.[3] === at - 1; at++)
    line.push((mentions[at] as Mention)[2]);
  return { line, step, isWhole };
}

export function firstOfSolution(mentions: readonly Mention[]): number {
  return mentions.findIndex(([, , , , isAside]) => !isAside);
}

/** The mentions of the last of these moves. */
export function mentionsOf(mentions: readonly Mention[], line: readonly Move[]): Set<number> {
  // For each mention, how many of the moves it has followed, if it has followed only those.
  const followed = new Map([[-1, 0]]);
  const found = new Set<number>();
  mentions.forEach(([, , move, after], index) => {
    const count = followed.get(after);
    if (count === undefined || !isSame(move, line[count])) return;
    followed.set(index, count + 1);
    if (count + 1 === line.length) found.add(index);
  });
  return found;
}
