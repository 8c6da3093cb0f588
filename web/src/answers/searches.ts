/** The searches made so far, found by what their puzzles ask. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Core } from "../core/core";
import { example } from "../model/examples";
import { fieldsOf, type Puzzle, type Question } from "../model/puzzle";
import type { Work } from "../model/work";
import { Search } from "./search";

export class Searches {
  private readonly byKey = new Map<string, Search>();
  private readonly keys = new WeakMap<Puzzle, string>();
  /** Tells `current` that the map has changed. */
  private readonly started = signal<Search>();
  /** What Solve last started on each tab, and at which place in the list. */
  private readonly asked = new Map<Question, { search: Search; at: number }>();

  readonly current = computed(() => this.started.value && this.of(this.work.puzzle.value));

  constructor(
    private readonly work: Work,
    private readonly core: Core,
  ) {
    effect(() => {
      const { puzzles } = work.list.value;
      const { search, at = 0 } = this.asked.get(work.question.value) ?? {};
      // A search goes on while its puzzle is out of sight, but not once it has been changed.
      if (search && (!puzzles[at] || this.of(puzzles[at]) !== search)) search.cancel();
    });
    effect(() => {
      const puzzle = work.puzzle.value;
      const isExample = this.keyOf(puzzle) === this.keyOf(example(puzzle.question));
      if (isExample && !this.of(puzzle)) untracked(() => this.start(puzzle));
    });
  }

  of(puzzle: Puzzle): Search | undefined {
    return this.byKey.get(this.keyOf(puzzle));
  }

  start(puzzle: Puzzle, seconds?: number): Search {
    this.of(puzzle)?.cancel();
    const search = new Search(puzzle, this.core, seconds);
    this.byKey.set(this.keyOf(puzzle), search);
    return (this.started.value = search);
  }

  /** Solves the puzzle on show, with no limit on the time. */
  solve(): void {
    const puzzle = this.work.puzzle.value;
    this.asked.get(puzzle.question)?.search.cancel();
    this.asked.set(puzzle.question, { search: this.start(puzzle), at: this.work.list.value.at });
  }

  private keyOf(puzzle: Puzzle): string {
    const key =
      this.keys.get(puzzle) ??
      JSON.stringify(fieldsOf({ ...puzzle, title: "", flipped: false, unread: null }));
    this.keys.set(puzzle, key);
    return key;
  }
}
