/** Turns typed text into puzzles. Until it can be read, the text is kept beside the puzzle. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Core } from "../core/core";
import { Derivation } from "../core/derivation";
import type { Reading } from "../core/protocol";
import { puzzleOf, replaced, type PuzzleList } from "./history";
import { isSame, toPuzzle, type Fields, type Puzzle } from "./puzzle";
import type { Work } from "./work";

/** What no text holds stays as it was. A grid that keeps a row is taken for the same puzzle. */
function puzzleFrom(fields: Fields, old: Puzzle): Puzzle {
  const { flipped, first, tries, count, tolls, lives, diagonal } = old;
  const rows = new Set(old.rows);
  const keepsTitle = old.question === "walk" && fields.rows?.some((row) => rows.has(row));
  const title = keepsTitle ? old.title : fields.title;
  return toPuzzle({ flipped, first, tries, count, tolls, lives, diagonal, ...fields, title });
}

/** A text of several puzzles shows the first that is new. */
function listFrom({ puzzles: fields }: Reading, base: PuzzleList): PuzzleList {
  const old = puzzleOf(base);
  const puzzles = fields.map((one) => puzzleFrom(one, old));
  const isNew = (puzzle: Puzzle): boolean => !isSame(puzzle, { ...old, unread: null });
  return { ...replaced(base, puzzles), at: base.at + Math.max(0, puzzles.findIndex(isNew)) };
}

interface Typed {
  text: string;
  /** The list before the typing began, to which each reading is applied. */
  base: PuzzleList;
  /** The list that the typing has led to. Any other change ends the typing. */
  result: PuzzleList;
  notes: string[];
}

export class TextBox {
  private readonly last = signal<Typed>();
  private readonly typed = computed(() =>
    this.last.value?.result === this.work.list.value ? this.last.value : undefined,
  );
  private readonly reading: Derivation<Puzzle, Reading>;

  /** The user's own words, if they stand for the puzzle on show. */
  readonly text = computed(() => this.work.puzzle.value.unread ?? this.typed.value?.text);
  readonly notes = computed(() => this.typed.value?.notes ?? []);
  readonly fault = computed(() =>
    this.work.puzzle.value.unread === null ? undefined : this.reading.last.value?.error,
  );
  readonly isSettled = computed(
    () => this.work.puzzle.value.unread === null || this.reading.current.value?.error !== undefined,
  );

  constructor(
    private readonly work: Work,
    core: Core,
  ) {
    this.reading = new Derivation(
      () => (work.puzzle.value.unread === null ? undefined : work.puzzle.value),
      (puzzle, signal) => core.ask("read", { text: puzzle.unread ?? "", puzzle }, { signal }),
    );
    effect(() => {
      const { input, value } = this.reading.current.value ?? {};
      if (input && value) untracked(() => this.accept(input.unread ?? "", value));
    });
  }

  type(text: string, typing?: string): void {
    this.record(text, [], () => this.work.edit({ unread: text }, typing));
  }

  discard(): void {
    this.work.edit({ unread: null });
  }

  private accept(text: string, reading: Reading): void {
    this.record(text, reading.notes, (base) => this.work.amend(listFrom(reading, base)));
  }

  private record(text: string, notes: string[], change: (base: PuzzleList) => void): void {
    const base = this.typed.value?.base ?? this.work.list.value;
    batch(() => {
      change(base);
      this.last.value = { text, base, result: this.work.list.value, notes };
    });
  }
}
