/** Solves the list on show, and counts the verdicts. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Tone } from "../core/protocol";
import { presentOf } from "../model/history";
import type { PuzzleSet, Work } from "../model/work";
import type { Searches } from "./searches";
import { Sweep } from "./sweep";

export class Audit {
  private readonly last = signal<{ set: PuzzleSet; sweep: Sweep }>();

  readonly isRunning = computed(() => {
    const { set, sweep } = this.last.value ?? {};
    return set?.id === this.work.set.value.id && sweep?.isRunning.value === true;
  });
  /** Of each puzzle in this list that has been searched. */
  readonly tones = computed((): (Tone | undefined)[] => {
    // The searches are only peeked at, so these say when to look again.
    const { done, isRunning } = this.last.value?.sweep ?? {};
    void [
      done?.value,
      isRunning?.value,
      this.searches.current.value?.status.value,
      this.outdated.value,
    ];
    return this.work.list.value.puzzles.map((puzzle) => {
      const search = this.searches.of(puzzle);
      return search?.status.peek() === "running" ? undefined : search?.headline.peek().tone;
    });
  });
  /** Another sweep adds to this when it has solved some of the list. */
  readonly outdated = signal(0);

  constructor(
    private readonly work: Work,
    private readonly searches: Searches,
  ) {
    // It goes on behind another tab, but not once its own tab shows another set.
    effect(() => {
      const set = this.last.value?.set;
      if (set && work.setOn(set.tab).id !== set.id) untracked(() => this.stop());
    });
  }

  start(): void {
    this.stop();
    const set = this.work.set.value;
    const puzzles = () => presentOf(this.work.setOn(set.tab).history).puzzles;
    this.last.value = { set, sweep: new Sweep(this.searches, puzzles) };
  }

  stop(): void {
    this.last.value?.sweep.stop();
  }

  /** The next puzzle, going round, whose verdict is not a good one. */
  nextToLookAt(): number | undefined {
    const flagged = this.tones.value.flatMap((tone, at) => (tone && tone !== "good" ? [at] : []));
    return flagged.find((at) => at > this.work.list.value.at) ?? flagged[0];
  }
}
