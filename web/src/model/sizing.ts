/** The board's size as it is typed. */

import { batch, computed, signal } from "@preact/signals";
import { resized } from "./edits";
import { columnsOf, type Puzzle } from "./puzzle";
import type { Work } from "./work";

export type Side = "columns" | "rows";

interface Typed extends Record<Side, string> {
  /** Each size is cut from this, so that the 1 on the way to 12 loses nothing. */
  base: Puzzle;
  result: Puzzle;
}

function faultsIn(typed: Record<Side, string>, puzzle: Puzzle): Partial<Record<Side, string>> {
  const most = puzzle.question === "walk" ? 1000 : 26;
  const isWrong = (side: Side): boolean =>
    !/^\s*\d+\s*$/.test(typed[side]) || Number(typed[side]) < 1 || Number(typed[side]) > most;
  const wrong = (["columns", "rows"] as const).filter(isWrong);
  return Object.fromEntries(wrong.map((side) => [side, `A board has 1 to ${most} ${side}.`]));
}

export class Sizing {
  private readonly last = signal<Typed>();
  private readonly typed = computed(() =>
    this.last.value?.result.rows === this.work.puzzle.value.rows ? this.last.value : undefined,
  );

  readonly texts = computed((): Record<Side, string> => {
    const puzzle = this.work.puzzle.value;
    return this.typed.value ?? { columns: `${columnsOf(puzzle)}`, rows: `${puzzle.rows.length}` };
  });
  readonly faults = computed(() =>
    this.typed.value ? faultsIn(this.typed.value, this.work.puzzle.value) : {},
  );

  constructor(private readonly work: Work) {}

  type(side: Side, text: string, typing?: string): void {
    const puzzle = this.work.puzzle.value;
    const base = this.typed.value?.result === puzzle ? this.typed.value.base : puzzle;
    const { columns, rows }: Record<Side, string> = { ...this.texts.value, [side]: text };
    batch(() => {
      if (Object.keys(faultsIn({ columns, rows }, puzzle)).length === 0)
        this.work.edit(resized(base, Number(columns), Number(rows)), typing);
      this.last.value = { columns, rows, base, result: this.work.puzzle.value };
    });
  }
}
