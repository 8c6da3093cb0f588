/** The board's size as it is typed. A smaller one may be half-typed, so it waits for Crop. */

import { batch, computed, signal } from "@preact/signals";
import { resized } from "./edits";
import { columnsOf, type Puzzle } from "./puzzle";
import type { Work } from "./work";

export type Side = "columns" | "rows";

interface Typed extends Record<Side, string> {
  /** Each size is cut from this, so that a board that grows again gets its men back. */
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
  private readonly wrong = computed(() => faultsIn(this.texts.value, this.work.puzzle.value));
  readonly canCrop = computed(() => {
    const { columns, rows } = this.texts.value;
    const puzzle = this.work.puzzle.value;
    const isSmaller = Number(columns) < columnsOf(puzzle) || Number(rows) < puzzle.rows.length;
    return isSmaller && Object.keys(this.wrong.value).length === 0;
  });
  readonly faults = computed((): Partial<Record<Side, string>> => {
    if (!this.typed.value) return {};
    if (!this.canCrop.value) return this.wrong.value;
    const isNarrower = Number(this.typed.value.columns) < columnsOf(this.work.puzzle.value);
    return { [isNarrower ? "columns" : "rows"]: "Press Crop to make the board smaller." };
  });

  constructor(private readonly work: Work) {}

  type(side: Side, text: string, typing?: string): void {
    const puzzle = this.work.puzzle.value;
    const base = this.typed.value?.result === puzzle ? this.typed.value.base : puzzle;
    const { columns, rows }: Record<Side, string> = { ...this.texts.value, [side]: text };
    batch(() => {
      this.last.value = { columns, rows, base, result: puzzle };
      if (Object.keys(this.faults.value).length === 0) this.apply(typing);
    });
  }

  crop(): void {
    if (this.canCrop.value) batch(() => this.apply());
  }

  private apply(typing?: string): void {
    const typed = this.typed.value as Typed;
    const puzzle = this.work.puzzle.value;
    const base = typed.result === puzzle ? typed.base : puzzle;
    this.work.edit(resized(base, Number(typed.columns), Number(typed.rows)), typing);
    this.last.value = { ...typed, base, result: this.work.puzzle.value };
  }
}
