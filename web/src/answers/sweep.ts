/** Solves the puzzles of a list in turn, with a limit on each one's time. */

import { signal } from "@preact/signals";
import type { Puzzle } from "../model/puzzle";
import type { Search } from "./search";
import type { Searches } from "./searches";

export const secondsEach = 10;
/** Counting a long list after every puzzle would take longer than solving it. */
const countMilliseconds = 150;

export class Sweep {
  readonly done = signal(0);
  readonly isRunning = signal(true);
  private search?: Search;

  /** `puzzles` gives the list as it is by then. Those that have an answer are passed over. */
  constructor(searches: Searches, puzzles: () => readonly Puzzle[]) {
    queueMicrotask(() => void this.run(searches, puzzles));
  }

  stop(): void {
    this.search?.cancel();
    this.isRunning.value = false;
  }

  private async run(searches: Searches, puzzles: () => readonly Puzzle[]): Promise<void> {
    let toldAt = 0;
    for (let at = 0; at < puzzles().length && this.isRunning.value; at++) {
      if (performance.now() - toldAt > countMilliseconds)
        [this.done.value, toldAt] = [at, performance.now()];
      const puzzle = puzzles()[at] as Puzzle;
      const earlier = searches.of(puzzle);
      if (earlier?.status.value === "running") {
        await Promise.race([
          earlier.ended,
          new Promise((resume) => setTimeout(resume, 1000 * secondsEach)),
        ]);
      } else if (!earlier?.isDone()) {
        await (this.search = searches.start(puzzle, secondsEach)).ended;
      }
    }
    this.stop();
  }
}
