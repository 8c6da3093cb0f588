/** The searches made so far, on this visit or an earlier one, found by what their puzzles ask. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Core } from "../core/core";
import type { Database } from "../keeping/database";
import { example } from "../model/examples";
import { presentOf } from "../model/history";
import { fieldsOf, tabOf, type Puzzle } from "../model/puzzle";
import type { Work } from "../model/work";
import { Search, type StoredSearch } from "./search";

/** So many searches for puzzles that are gone are kept, for Undo. */
const mostStrays = 2000;

export class Searches {
  private readonly byKey = new Map<string, Search>();
  private readonly stored: Map<string, StoredSearch>;
  private readonly keys = new WeakMap<Puzzle, string>();
  /** Tells `current` that the map has changed. */
  private readonly started = signal(0);
  /** Those that Solve has started, and that have not ended. */
  private readonly asked = new Set<Search>();

  readonly current = computed(() => (this.started.value, this.of(this.work.puzzle.value)));

  constructor(
    private readonly work: Work,
    private readonly core: Core,
    private readonly database: Database,
    stored: readonly StoredSearch[],
  ) {
    this.stored = new Map(stored.map((search) => [search.key, search]));
    // A search goes on while its puzzle is out of sight, but not once it has been changed.
    effect(() => {
      const puzzles = this.allPuzzles();
      for (const search of this.asked) {
        const key = this.keyOf(search.puzzle);
        if (!puzzles.some((puzzle) => this.keyOf(puzzle) === key)) search.cancel();
      }
    });
    effect(() => {
      const puzzle = work.puzzle.value;
      const isExample = this.keyOf(puzzle) === this.keyOf(example(tabOf(puzzle.question)));
      if (isExample && !this.of(puzzle)) untracked(() => this.track(Search.start(puzzle, core)));
    });
    if (stored.length > this.allPuzzles().length + mostStrays) this.forgetStrays();
  }

  of(puzzle: Puzzle): Search | undefined {
    const key = this.keyOf(puzzle);
    const stored = this.byKey.has(key) ? undefined : this.stored.get(key);
    if (stored) this.byKey.set(key, Search.restore(puzzle, stored));
    return this.byKey.get(key);
  }

  start(puzzle: Puzzle, seconds?: number): Search {
    const search = this.track(Search.start(puzzle, this.core, seconds));
    void search.ended.then(() => {
      const stored = search.storedAs(this.keyOf(puzzle));
      if (stored)
        void this.database.write("searches", (connection) => connection.put("searches", stored));
    });
    return search;
  }

  /** Solves the puzzle on show, with no limit on the time. An answer that may have taken hours stays. */
  solve(): void {
    const earlier = this.current.value;
    if (
      earlier?.isFinal() ||
      (earlier && this.asked.has(earlier) && earlier.status.value === "running")
    )
      return;
    const search = this.start(this.work.puzzle.value);
    this.asked.add(search);
    void search.ended.then(() => this.asked.delete(search));
  }

  private track(search: Search): Search {
    this.of(search.puzzle)?.cancel();
    this.byKey.set(this.keyOf(search.puzzle), search);
    this.started.value++;
    return search;
  }

  private allPuzzles(): Puzzle[] {
    return this.work.sets.value.flatMap(({ history }) => presentOf(history).puzzles);
  }

  private forgetStrays(): void {
    const wanted = new Set(this.allPuzzles().map((puzzle) => this.keyOf(puzzle)));
    const strays = [...this.stored.keys()].filter((key) => !wanted.has(key));
    void this.database.write("searches", (connection) => {
      const { store, done } = connection.transaction("searches", "readwrite");
      return Promise.all([...strays.map((key) => store.delete(key)), done]);
    });
  }

  private keyOf(puzzle: Puzzle): string {
    const unasked = { title: undefined, flipped: undefined, unread: undefined };
    const key = this.keys.get(puzzle) ?? JSON.stringify({ ...fieldsOf(puzzle), ...unasked });
    this.keys.set(puzzle, key);
    return key;
  }
}
