/** Turns typed text into puzzles. Until it can be read, the text is kept beside the puzzle. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Core } from "../core/core";
import { Derivation } from "../core/derivation";
import type { Reading } from "../core/protocol";
import { puzzleOf, replaced, type PuzzleList } from "./history";
import { isBlank, isSame, toPuzzle, type Fields, type Puzzle } from "./puzzle";
import type { Work } from "./work";

/** A text changes only what it states, but twins go to another position only in plain view. */
function puzzleFrom(fields: Fields, old: Puzzle, isAlone: boolean, ownTitle?: string): Puzzle {
  const isSamePuzzle = isBlank(old) || isSameBoard(fields, old);
  // A title that came with another position would give this one a false name.
  const keepsTitle = isAlone && (isSamePuzzle || old.title === ownTitle);
  const keepsTwins = isSamePuzzle || (isAlone && fields.question === "problem");
  return toPuzzle({
    ...old,
    ...(keepsTwins ? {} : { twins: "", intended: "", conditions: "" }),
    unread: null,
    claims: "",
    ...fields,
    title: fields.title || (keepsTitle ? old.title : ""),
  });
}

/** A grid that keeps a row is taken for the same puzzle. */
function isSameBoard({ question, rows = [] }: Fields, old: Puzzle): boolean {
  const oldRows = new Set(old.rows);
  return question === "walk" ? rows.some((row) => oldRows.has(row)) : isSame(rows, old.rows);
}

/** A text of several puzzles shows the first that is new. */
function listFrom({ puzzles: fields }: Reading, base: PuzzleList, ownTitle?: string): PuzzleList {
  const old = puzzleOf(base);
  const puzzles = fields.map((one) => puzzleFrom(one, old, fields.length === 1, ownTitle));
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
  /** What was last typed in the field for the title. */
  ownTitle?: string;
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
    // A paste changes the puzzle as it is shown, unless it is to replace several.
    const { base, result } = this.typed.value ?? {};
    if (typing === undefined && base?.puzzles.length === result?.puzzles.length)
      this.last.value = undefined;
    this.record(text, [], () => this.work.edit({ unread: text }, typing));
  }

  discard(): void {
    this.work.edit({ unread: null });
  }

  private accept(text: string, reading: Reading): void {
    this.record(text, reading.notes, (base) =>
      this.work.amend(listFrom(reading, base, this.ownTitle)),
    );
  }

  private record(text: string, notes: string[], change: (base: PuzzleList) => void): void {
    const base = this.typed.value?.base ?? this.work.list.value;
    batch(() => {
      change(base);
      this.last.value = { text, base, result: this.work.list.value, notes };
    });
  }
}
