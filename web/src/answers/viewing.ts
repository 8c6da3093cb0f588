/** The line of the answer that is on the board, and the picture that follows from it. */

import { computed, signal } from "@preact/signals";
import type { Core } from "../core/core";
import { Derivation } from "../core/derivation";
import type { Answer, Choice, Drawing, Game, Move, Scene } from "../core/protocol";
import type { Work } from "../model/work";
import type { Searches } from "./searches";

/** The first moves of a line. */
interface Opening extends Game {
  answer: Answer;
  part: number;
  isWhole: boolean;
}

const noLine = { line: [], isWhole: true };

export class Viewing {
  private readonly chosen = signal<{ opening: Opening; step?: number }>();
  /** A choice lapses with the answer that it was made in. */
  private readonly valid = computed(() => {
    const chosen = this.chosen.value;
    return chosen && this.answers()[chosen.opening.part] === chosen.opening.answer
      ? chosen
      : undefined;
  });
  /** A twin's line is not put on the editor's diagram unasked. */
  private readonly suggested = computed(() => {
    const [answer] = this.answers();
    const choice = answer?.groups[0]?.choices[0];
    return choice && !answer.heading ? this.openingOf(0, choice) : undefined;
  });
  private readonly opening = computed(() => this.valid.value?.opening ?? this.suggested.value);
  private readonly rest: Derivation<Opening, Move[]>;

  readonly part = computed(() => this.opening.value?.part ?? 0);
  readonly line = computed(() => [
    ...(this.opening.value?.line ?? []),
    ...(this.rest.current.value?.value ?? []),
  ]);
  /** How many moves are on the board. Nothing for the overview of them all. */
  readonly step = computed(() => this.valid.value?.step);
  readonly isEditable = computed(
    () => this.step.value === undefined && !this.opening.value?.answer.heading,
  );
  /** Why the line is not whole. */
  readonly remark = computed(() => {
    if (this.opening.value?.isWhole !== false) return undefined;
    return this.rest.current.value ? this.rest.current.value.error : "Searching…";
  });
  readonly scene = computed((): Scene => {
    const { part, length } = this.opening.value ?? {};
    const puzzle = this.work.puzzle.value;
    return { puzzle, line: this.line.value, step: this.step.value, part, length };
  });
  readonly picture: Derivation<Scene, Drawing>;

  constructor(
    private readonly work: Work,
    private readonly searches: Searches,
    core: Core,
  ) {
    this.rest = new Derivation(
      () => (this.opening.value?.isWhole === false ? this.opening.value : undefined),
      ({ puzzle, line, part, length }, signal) =>
        core.ask("follow", { puzzle, line, part, length }, { signal }),
    );
    this.picture = new Derivation(
      () => this.scene.value,
      (scene, signal) => core.ask("draw", scene, { signal }),
    );
  }

  choosePart(part: number): void {
    this.show(this.openingOf(part, this.answers()[part]?.groups[0]?.choices[0] ?? noLine));
  }

  choose(choice: Choice, step?: number): void {
    this.show(this.openingOf(this.part.value, choice), step);
  }

  goTo(step?: number): void {
    const last = this.line.value.length;
    this.show(this.opening.value, step && Math.max(0, Math.min(step, last)));
  }

  returnToEditor(): void {
    if (this.opening.value?.answer.heading) this.chosen.value = undefined;
    else this.goTo();
  }

  private answers(): readonly Answer[] {
    return this.searches.current.value?.answers.value ?? [];
  }

  private openingOf(part: number, { line, isWhole }: Omit<Choice, "label">): Opening | undefined {
    const answer = this.answers()[part];
    const puzzle = this.searches.current.value?.puzzle;
    return answer && puzzle && { puzzle, answer, part, line, isWhole, length: answer.length };
  }

  private show(opening?: Opening, step?: number): void {
    this.chosen.value = opening && { opening, step };
  }
}
