/** The one model of the user's work. The board, form, text, address and storage follow from it. */

import { batch, computed, signal, type Signal } from "@preact/signals";
import { edited, type Edit } from "./edits";
import { example } from "./examples";
import { amended, listOf, presentOf, puzzleOf, recorded, replaced, stepped } from "./history";
import type { History, PuzzleList } from "./history";
import { isSame, questions, type Puzzle, type Question } from "./puzzle";

export class Work {
  readonly question = signal<Question>("mate");
  readonly histories = Object.fromEntries(
    questions.map((name) => [name, signal<History>({ lists: [listOf([example(name)])], now: 0 })]),
  ) as Record<Question, Signal<History>>;
  readonly history = computed(() => this.histories[this.question.value].value);
  readonly list = computed(() => presentOf(this.history.value));
  readonly puzzle = computed(() => puzzleOf(this.list.value));
  /** The field that is being typed in. A run of keystrokes is one step to undo. */
  private typing?: string;

  listOn(question: Question): PuzzleList {
    return presentOf(this.histories[question].value);
  }

  show(question: Question): void {
    this.endTyping();
    this.question.value = question;
  }

  goTo(at: number): void {
    if (!this.list.value.puzzles[at] || at === this.list.value.at) return;
    this.endTyping();
    this.amend({ ...this.list.value, at });
  }

  edit(edit: Edit, typing?: string): void {
    const puzzle = edited(this.puzzle.value, edit);
    if (puzzle === this.puzzle.value) return;
    const list = replaced(this.list.value, [puzzle]);
    if (typing !== undefined && typing === this.typing) this.amend(list);
    else this.change(list);
    this.typing = typing;
  }

  endTyping(): void {
    this.typing = undefined;
  }

  change(list: PuzzleList): void {
    this.endTyping();
    this.update((history) => recorded(history, list));
  }

  amend(list: PuzzleList): void {
    this.update((history) => amended(history, list));
  }

  canStep(by: -1 | 1): boolean {
    return this.history.value.lists[this.history.value.now + by] !== undefined;
  }

  step(by: -1 | 1): void {
    this.endTyping();
    this.update((history) => stepped(history, by));
  }

  /** Each tab that gets puzzles gets a new list. Undo brings back the old one. */
  open(puzzles: readonly Puzzle[], name: string, notes: readonly string[] = []): void {
    this.onTheirTabs(puzzles, (own) => this.change({ ...listOf(own), name, notes }));
  }

  /** Puts puzzles at the end of their lists, or shows them if they are there already. */
  add(puzzles: readonly Puzzle[], name = ""): void {
    this.onTheirTabs(puzzles, (own) => {
      const list = this.list.value;
      if (isSame(list.puzzles, [example(this.question.value)]))
        return this.change({ ...listOf(own), name });
      const at = list.puzzles.findIndex((_, start) =>
        own.every((puzzle, index) => isSame(puzzle, list.puzzles[start + index])),
      );
      if (at >= 0) this.goTo(at);
      else this.change({ ...list, puzzles: list.puzzles.concat(own), at: list.puzzles.length });
    });
  }

  /** Ends on the tab of the first puzzle. */
  private onTheirTabs(puzzles: readonly Puzzle[], take: (own: Puzzle[]) => void): void {
    batch(() => {
      for (const question of [...new Set(puzzles.map((puzzle) => puzzle.question))].reverse()) {
        this.show(question);
        take(puzzles.filter((puzzle) => puzzle.question === question));
      }
    });
  }

  private update(change: (history: History) => History): void {
    this.histories[this.question.value].value = change(this.history.value);
  }
}
