/** Looks over puzzles before they go to pupils. */

import { computed } from "@preact/signals";
import type { Search } from "../answers/search";
import type { Searches } from "../answers/searches";
import { Sweep } from "../answers/sweep";
import { isBlank, type Puzzle } from "../model/puzzle";

export interface Finding {
  puzzle: Puzzle;
  /** Each part that has a solution is a puzzle of its own for a pupil. */
  tasks: number;
  /** What the teacher should know, if anything. */
  flaw?: string;
}

function flawIn(search: Search): string | undefined {
  const { verdict, tone } = search.headline.value;
  const parts = search.parts.value;
  const index = parts.findIndex(({ answer }) => answer?.tone !== "good" || !answer.isSolved);
  if (index < 0) return undefined;
  const { name, answer } = parts[index] ?? {};
  const isLimited = /^No mate in/.test(verdict) && tone === "bad";
  const heading = isLimited
    ? "Longer than its limit, or no mate at all"
    : (answer?.verdict ?? verdict);
  const start = search.status.value === "failed" ? "Illegal or unfinished" : heading;
  return `${start}${parts.length > 1 ? ` in ${name}` : ""}. ${search.summaryOf(index)}`;
}

export class Checkup {
  readonly sweep: Sweep;
  /** For each puzzle, once the sweep is over. */
  readonly findings = computed(() =>
    this.sweep.isRunning.value ? undefined : this.puzzles.map((puzzle) => this.findingOn(puzzle)),
  );

  constructor(
    readonly puzzles: readonly Puzzle[],
    private readonly searches: Searches,
  ) {
    this.sweep = new Sweep(searches, () => puzzles);
  }

  private findingOn(puzzle: Puzzle): Finding {
    const search = this.searches.of(puzzle);
    if (puzzle.unread !== null) return { puzzle, tasks: 0, flaw: "Its text cannot be read." };
    if (isBlank(puzzle) || !search)
      return { puzzle, tasks: 0, flaw: search ? "Blank." : "Not checked." };
    const tasks = search.parts.value.filter(({ answer }) => answer?.isSolved).length;
    return { puzzle, tasks, flaw: flawIn(search) };
  }
}
