/** Looks over puzzles before they go to pupils. */

import { computed } from "@preact/signals";
import type { Search } from "../answers/search";
import type { Searches } from "../answers/searches";
import { Sweep } from "../answers/sweep";
import { isBlank, type Puzzle } from "../model/puzzle";

export interface Finding {
  puzzle: Puzzle;
  /** Whether each part has a solution. Those that do are the pupils' puzzles. */
  solved: boolean[];
  /** What the teacher should know, if anything. */
  flaw?: string;
}

function flawsIn(search: Search): string {
  const parts = search.parts.value;
  const flaws = parts.map(({ name, answer }, index) => {
    if (answer?.tone === "good" && answer.isSolved) return "";
    const { verdict, tone } = search.headlineOf(index);
    const isLimited = /^No mate in/.test(verdict) && tone === "bad";
    const heading = isLimited ? "Longer than its limit, or no mate at all" : verdict;
    const start = search.status.value === "failed" ? "Illegal or unfinished" : heading;
    const summary = search.summaryOf(index);
    if (parts.length === 1) return summary.startsWith(start) ? summary : `${start}. ${summary}`;
    return `${start} in ${name}${answer?.isSolved ? "" : ", which is left out"}. ${summary}`;
  });
  return flaws.filter(Boolean).join(" ");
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
    if (puzzle.unread !== null) return { puzzle, solved: [], flaw: "Its text cannot be read." };
    if (isBlank(puzzle) || !search)
      return { puzzle, solved: [], flaw: search ? "Blank." : "Not checked." };
    const solved = search.parts.value.map(({ answer }) => answer?.isSolved === true);
    return { puzzle, solved, flaw: flawsIn(search) };
  }
}
