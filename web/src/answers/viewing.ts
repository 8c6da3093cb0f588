/** The line of the answer that is on the board, and the picture that follows from it. */

import { computed, signal, untracked } from "@preact/signals";
import type { Core } from "../core/core";
import { Derivation } from "../core/derivation";
import type { Answer, Drawing, Game, Move, Scene } from "../core/protocol";
import type { Work } from "../model/work";
import { firstOfSolution, lineThrough } from "./mentions";
import { isDiagram } from "./search";
import type { Searches } from "./searches";

/** The first moves of a line. */
interface Opening extends Game {
  answer: Answer;
  part: number;
  isWhole: boolean;
  /** It starts from the position in the editor, and not from a twin. */
  isOnDiagram: boolean;
}

export class Viewing {
  private readonly chosen = signal<{ opening: Opening; step?: number }>();
  /** A choice lapses with the answer that it was made in. */
  private readonly valid = computed(() => {
    const chosen = this.chosen.value;
    return chosen && this.answerTo(chosen.opening.part) === chosen.opening.answer
      ? chosen
      : undefined;
  });
  private readonly firstAnswer = computed(() => this.answerTo(0));
  /** A twin's line is not put on the editor's diagram unasked. */
  private readonly suggested = computed(() => {
    const opening = this.solutionOf(0, this.firstAnswer.value);
    return opening?.isOnDiagram ? opening : undefined;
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
    () => this.step.value === undefined && this.opening.value?.isOnDiagram !== false,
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
    this.show(this.solutionOf(part, this.answerTo(part)));
  }

  /** Puts the position after a move of the play on the board. */
  chooseMove(part: number, mention: number): void {
    const { line, step, isWhole } = lineThrough(this.answerTo(part)?.mentions ?? [], mention);
    this.show(this.openingOf(part, line, isWhole), step);
  }

  chooseDefence(line: Move[]): void {
    this.show(this.openingOf(this.part.value, line, false), line.length);
  }

  goTo(step?: number): void {
    const last = this.line.value.length;
    this.show(this.opening.value, step && Math.max(0, Math.min(step, last)));
  }

  returnToEditor(): void {
    if (this.opening.value?.isOnDiagram === false) this.chosen.value = undefined;
    else this.goTo();
  }

  private answerTo(part: number): Answer | undefined {
    return this.searches.current.value?.parts.value[part]?.answer;
  }

  private solutionOf(part: number, answer?: Answer): Opening | undefined {
    if (!answer) return undefined;
    const { line, isWhole } = lineThrough(answer.mentions, firstOfSolution(answer.mentions));
    return untracked(() => this.openingOf(part, [...answer.line, ...line], isWhole));
  }

  private openingOf(part: number, line: Move[], isWhole: boolean): Opening | undefined {
    const { puzzle, parts } = this.searches.current.value ?? {};
    const chosen = parts?.value[part];
    if (!puzzle || !chosen?.answer) return undefined;
    const { answer } = chosen;
    // Only play with defences is followed on. Any other has a length of its own.
    return {
      puzzle,
      answer,
      part,
      line,
      isWhole: isWhole || answer.length === undefined,
      length: answer.length,
      isOnDiagram: isDiagram(chosen),
    };
  }

  private show(opening?: Opening, step?: number): void {
    this.chosen.value = opening && { opening, step };
  }
}
