/** Solves a whole list, and counts the verdicts. */

import { computed, signal } from "@preact/signals";
import type { Tone } from "../core/protocol";
import type { Question } from "../model/puzzle";
import type { Work } from "../model/work";
import type { Search } from "./search";
import type { Searches } from "./searches";

export const secondsEach = 10;
/** Counting a long list after every puzzle would take longer than solving it. */
const countMilliseconds = 150;

export interface Progress {
  question: Question;
  done: number;
  total: number;
}

export class Audit {
  /** Nothing while it does not run. */
  readonly progress = signal<Progress>();
  private search?: Search;

  /** Of each puzzle on this tab that has been searched. */
  readonly tones = computed((): (Tone | undefined)[] => {
    // The searches are only peeked at, so these say when to look again.
    void [this.progress.value, this.searches.current.value?.status.value];
    return this.work.list.value.puzzles.map((puzzle) => {
      const search = this.searches.of(puzzle);
      return search?.status.peek() === "running" ? undefined : search?.headline.peek().tone;
    });
  });

  constructor(
    private readonly work: Work,
    private readonly searches: Searches,
  ) {}

  async start(): Promise<void> {
    this.stop();
    const question = this.work.question.value;
    const { puzzles } = this.work.list.value;
    let told = (this.progress.value = { question, done: 0, total: puzzles.length });
    let toldAt = performance.now();
    for (const [done, puzzle] of puzzles.entries()) {
      if (performance.now() - toldAt > countMilliseconds) {
        told = this.progress.value = { ...told, done };
        toldAt = performance.now();
      }
      const status = this.searches.of(puzzle)?.status.value;
      if (status === "done" || status === "running") continue;
      this.search = this.searches.start(puzzle, secondsEach);
      await this.search.ended;
      if (this.progress.value !== told) return;
    }
    this.stop();
  }

  stop(): void {
    this.search?.cancel();
    this.progress.value = undefined;
  }

  /** The next puzzle, going round, whose verdict is not a good one. */
  nextToLookAt(): number | undefined {
    const flagged = this.tones.value.flatMap((tone, at) => (tone && tone !== "good" ? [at] : []));
    return flagged.find((at) => at > this.work.list.value.at) ?? flagged[0];
  }
}
