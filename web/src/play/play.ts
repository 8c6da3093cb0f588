/** A set that a pupil plays. Each part of a problem is a round of its own. */

import { computed, signal, type Signal } from "@preact/signals";
import type { Core } from "../core/core";
import { Derivation } from "../core/derivation";
import type { Drawing, Scene } from "../core/protocol";
import { checksumOf, type Linked } from "../keeping/link";
import type { Shelf } from "../keeping/shelf";
import { fieldsOf, type Puzzle } from "../model/puzzle";
import { attemptAt, decodeRecord, resultOf, type Attempt, type PlayRecord } from "./record";
import { Round } from "./round";

interface Task {
  puzzle: Puzzle;
  part: number;
}

/** Without what states the solution, which anyone could read in the link. */
export function forPupil(puzzle: Puzzle): Puzzle {
  return { ...puzzle, claims: "", unread: null };
}

export class Play {
  readonly at = signal(0);
  readonly round: Signal<Round>;
  readonly record: Signal<PlayRecord>;
  readonly picture: Derivation<Scene, Drawing>;
  readonly attempts = computed(() => this.tasks.map((_, at) => attemptAt(this.record.value, at)));
  readonly result = computed(() => resultOf(this.record.value, this.name, this.tasks.length));
  private readonly storedAs: string;

  static async open(linked: Linked, core: Core, shelf: Shelf): Promise<Play> {
    const inspections = await core.ask("inspectAll", { puzzles: [...linked.puzzles] });
    const tasks = linked.puzzles.flatMap((puzzle, index) =>
      Array.from({ length: inspections[index]?.parts.length || 1 }, (_, part) => ({
        puzzle,
        part,
      })),
    );
    return new Play(linked.name ?? "", tasks, core, shelf);
  }

  private constructor(
    readonly name: string,
    readonly tasks: readonly Task[],
    private readonly core: Core,
    private readonly shelf: Shelf,
  ) {
    const set = JSON.stringify([name, tasks.map(({ puzzle }) => fieldsOf(puzzle))]);
    this.storedAs = `play.${checksumOf(set)}`;
    this.record = signal(shelf.load(this.storedAs, decodeRecord) ?? { pupil: "", attempts: {} });
    this.at.value = this.nextOpen(-1) ?? 0;
    this.round = signal(this.roundAt(this.at.value));
    this.picture = new Derivation(
      () => this.round.value.scene.value,
      (scene, signal) => core.ask("draw", scene, { signal }),
    );
  }

  stop(): void {
    this.round.value.stop();
    this.picture.stop();
  }

  goTo(at: number): void {
    this.round.value.stop();
    this.at.value = at;
    this.round.value = this.roundAt(at);
  }

  /** The next round, going round, that is not finished. */
  nextOpen(after = this.at.value): number | undefined {
    const open = this.attempts.value.flatMap(({ state }, at) => (state === "open" ? [at] : []));
    return open.find((at) => at > after) ?? open.find((at) => at < after);
  }

  sign(pupil: string): void {
    this.keep({ ...this.record.value, pupil });
  }

  /** For the next pupil at the same screen. */
  startOver(): void {
    this.keep({ pupil: "", attempts: {} });
    this.goTo(0);
  }

  private roundAt(at: number): Round {
    const { puzzle, part } = this.tasks[at] as Task;
    const attempt = computed(() => this.attempts.value[at] as Attempt);
    const note = (change: Partial<Attempt>): void => {
      const { pupil, attempts } = this.record.value;
      this.keep({ pupil, attempts: { ...attempts, [at]: { ...attempt.value, ...change } } });
    };
    // The pupil sits behind the men that are to move, and a title may give the answer away.
    const flipped = puzzle.flipped || puzzle.turn === "b";
    return new Round({ ...puzzle, title: "", flipped }, part, attempt, note, this.core);
  }

  private keep(record: PlayRecord): void {
    this.record.value = record;
    this.shelf.save(this.storedAs, record);
  }
}
