/** What the core makes of the puzzle on show, and the tool in the user's hand. */

import { computed, signal } from "@preact/signals";
import type { Core } from "../core/core";
import { Derivation, until } from "../core/derivation";
import type { Inspection } from "../core/protocol";
import { marks } from "./edits";
import { fairyManOf } from "./fairy";
import { empty, type Puzzle, tabOf, type Tab } from "./puzzle";
import { Sizing } from "./sizing";
import { TextBox } from "./text-box";
import type { Work } from "./work";

export const moveTool = "move";

export class Editor {
  readonly textBox: TextBox;
  readonly sizing: Sizing;
  private readonly inspecting: Derivation<Puzzle, Inspection>;
  private readonly chosenTools = signal<Partial<Record<Tab, string>>>({});

  readonly inspection = computed(() => {
    const last = this.inspecting.last.value;
    return last && tabOf(last.input.question) === this.work.tab.value ? last.value : undefined;
  });
  /** By control. Any of them stops Solve. */
  readonly faults = computed((): Partial<Record<string, string>> => {
    const [text, board] = [this.textBox.fault.value, this.inspecting.last.value?.error];
    return {
      ...(text && { text }),
      ...this.sizing.faults.value,
      ...(board && { board }),
      ...this.inspection.value?.faults,
    };
  });
  /** Whether the last keystroke has been read and checked. */
  readonly isSettled = computed(
    () => this.textBox.isSettled.value && this.inspecting.current.value !== undefined,
  );
  /** In rows. A tool is the move tool, a mark or a symbol. */
  readonly tools = computed((): string[][] => {
    const tab = this.work.tab.value;
    if (tab === "walk")
      return [[moveTool, ..."KQ#", empty], this.options("kinds").map(([kind]) => kind)];
    const men = [
      [moveTool, ..."KQRBNP"],
      [empty, ..."kqrbnp"],
    ];
    return tab === "tour" ? [...men, [...marks]] : men;
  });
  readonly tool = computed(() => {
    const tool = this.chosenTools.value[this.work.tab.value] ?? moveTool;
    const isOffered = this.tools.value.flat().includes(tool) || fairyManOf(tool) !== undefined;
    return isOffered && !this.refuses(tool) ? tool : moveTool;
  });

  constructor(
    private readonly work: Work,
    core: Core,
  ) {
    this.textBox = new TextBox(work, core);
    this.sizing = new Sizing(work);
    this.inspecting = new Derivation(
      () => work.puzzle.value,
      (puzzle, signal) => core.ask("inspect", { puzzle }, { signal }),
    );
  }

  refuses(control: string): boolean {
    return this.inspection.value?.refused.includes(control) ?? false;
  }

  options(control: string): [value: string, label: string][] {
    return this.inspection.value?.options[control] ?? [];
  }

  choose(tool: string): void {
    this.chosenTools.value = { ...this.chosenTools.value, [this.work.tab.value]: tool };
  }

  /** Names the controls at fault, once that is known. */
  async faultyControls(): Promise<string[]> {
    await until(() => this.isSettled.value);
    return Object.keys(this.faults.value);
  }
}
