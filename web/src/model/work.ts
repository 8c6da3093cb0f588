/** The one model of the user's work. The board, form, text, address and storage follow from it. */

import { batch, computed, signal } from "@preact/signals";
import { edited, type Edit } from "./edits";
import { example } from "./examples";
import { amended, listOf, presentOf, puzzleOf, recorded, replaced, stepped } from "./history";
import type { History, PuzzleList } from "./history";
import { isSame, tabOf, tabs, type Puzzle, type Tab } from "./puzzle";

/** A list of puzzles on one tab, as it has been and as it is. */
export interface PuzzleSet {
  /** A later set has a greater one. */
  readonly id: string;
  readonly tab: Tab;
  readonly history: History;
}

/** What a window shows: a tab, and on each tab a set. */
export interface Place {
  readonly tab: Tab;
  readonly sets: Partial<Record<Tab, string>>;
}

export function newId(): string {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
}

function setOf(tab: Tab, list: PuzzleList): PuzzleSet {
  return { id: newId(), tab, history: { lists: [list], now: 0 } };
}

/** Such a set is nobody's work, so it is not stored, and gives way to any other. */
export function isExample({ tab, history: { lists } }: PuzzleSet): boolean {
  const [list] = lists;
  return lists.length === 1 && list?.puzzles.length === 1 && isSame(list, listOf([example(tab)]));
}

function withExamples(sets: readonly PuzzleSet[]): PuzzleSet[] {
  const bare = tabs.filter((tab) => sets.every((set) => set.tab !== tab));
  return [...sets, ...bare.map((tab) => setOf(tab, listOf([example(tab)])))];
}

function placeIn(list: PuzzleList, puzzles: readonly Puzzle[]): number {
  return list.puzzles.findIndex((_, start) =>
    puzzles.every((puzzle, index) => isSame(puzzle, list.puzzles[start + index])),
  );
}

export class Work {
  /** Each tab has at least one. */
  readonly sets = signal<readonly PuzzleSet[]>([]);
  readonly place = signal<Place>({ tab: "mate", sets: {} });
  readonly tab = computed(() => this.place.value.tab);
  readonly set = computed(() => this.setOn(this.tab.value));
  readonly list = computed(() => presentOf(this.set.value.history));
  readonly puzzle = computed(() => puzzleOf(this.list.value));
  /** The id of a set that another window is working on. Its steps are not this one's to undo. */
  readonly busySet = signal<string>();
  /** The field that is being typed in. A run of keystrokes is one step to undo. */
  private typing?: string;

  constructor(sets: readonly PuzzleSet[], place?: Place) {
    this.sets.value = withExamples(sets);
    const shown = tabs.map((tab) => [tab, place?.sets[tab] ?? this.setOn(tab).id]);
    this.place.value = { tab: place?.tab ?? "mate", sets: Object.fromEntries(shown) };
  }

  setsOn(tab: Tab): PuzzleSet[] {
    return this.sets.value.filter((set) => set.tab === tab);
  }

  setOn(tab: Tab): PuzzleSet {
    const sets = this.setsOn(tab);
    return sets.find(({ id }) => id === this.place.value.sets[tab]) ?? (sets.at(-1) as PuzzleSet);
  }

  setWith(id: string): PuzzleSet | undefined {
    return this.sets.value.find((set) => set.id === id);
  }

  show(tab: Tab, id = this.setOn(tab).id): void {
    this.endTyping();
    this.place.value = { tab, sets: { ...this.place.value.sets, [tab]: id } };
  }

  goTo(at: number): void {
    if (!this.list.value.puzzles[at] || at === this.list.value.at) return;
    this.endTyping();
    this.amend({ ...this.list.value, at });
  }

  edit(edit: Edit, typing?: string): void {
    const puzzle = edited(this.puzzle.value, edit);
    if (puzzle !== this.puzzle.value) this.change(replaced(this.list.value, [puzzle]), typing);
  }

  endTyping(): void {
    this.typing = undefined;
  }

  change(list: PuzzleList, typing?: string): void {
    const goesOn = typing !== undefined && typing === this.typing;
    this.update((history) => (goesOn ? amended : recorded)(history, list));
    this.typing = typing;
  }

  amend(list: PuzzleList): void {
    this.update((history) => amended(history, list));
  }

  canStep(by: -1 | 1): boolean {
    const { id, history } = this.set.value;
    return id !== this.busySet.value && history.lists[history.now + by] !== undefined;
  }

  step(by: -1 | 1): void {
    this.endTyping();
    if (this.canStep(by)) this.update((history) => stepped(history, by));
  }

  /** Each tab that gets puzzles gets a new set, beside those that it has. */
  open(puzzles: readonly Puzzle[], name: string, notes: readonly string[] = []): void {
    this.onTheirTabs(puzzles, (own, tab) => this.start(tab, { ...listOf(own), name, notes }));
  }

  /**
   * Shows the puzzles where a set has them already. Otherwise they go at the end of the list on
   * show, or if they have a name or are to be apart into a set of their own.
   */
  add(puzzles: readonly Puzzle[], name = "", isApart = false): void {
    this.onTheirTabs(puzzles, (own, tab) => {
      for (const { id, history } of [this.set.value, ...this.setsOn(tab)]) {
        const at = placeIn(presentOf(history), own);
        if (at < 0) continue;
        this.show(tab, id);
        return this.goTo(at);
      }
      const list = this.list.value;
      if (name || isApart || isExample(this.set.value)) this.start(tab, { ...listOf(own), name });
      else this.change({ ...list, puzzles: list.puzzles.concat(own), at: list.puzzles.length });
    });
  }

  /** In the place of the set with its id, if there is one. */
  put(set: PuzzleSet): void {
    const sets = this.sets.value;
    this.sets.value = this.setWith(set.id)
      ? sets.map((old) => (old.id === set.id ? set : old))
      : [...sets, set];
  }

  remove(id: string): void {
    this.sets.value = withExamples(this.sets.value.filter((set) => set.id !== id));
  }

  private start(tab: Tab, list: PuzzleList): void {
    const set = setOf(tab, list);
    this.sets.value = [...this.sets.value.filter((old) => old.tab !== tab || !isExample(old)), set];
    this.show(tab, set.id);
  }

  /** Ends on the tab of the first puzzle. */
  private onTheirTabs(puzzles: readonly Puzzle[], take: (own: Puzzle[], tab: Tab) => void): void {
    batch(() => {
      for (const tab of [...new Set(puzzles.map(({ question }) => tabOf(question)))].reverse()) {
        const own = puzzles.filter(({ question }) => tabOf(question) === tab);
        this.show(tab);
        take(own, tab);
      }
    });
  }

  private update(change: (history: History) => History): void {
    this.put({ ...this.set.value, history: change(this.set.value.history) });
  }
}
