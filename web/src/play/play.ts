/** A set that one pupil plays. Each part of a problem is a round of its own. */

import { computed, signal, type Signal } from "@preact/signals";
import type { Core } from "../core/core";
import { Derivation } from "../core/derivation";
import type { Drawing, Scene } from "../core/protocol";
import { checksumOf, damagedLink, type Linked } from "../keeping/link";
import { fieldsOf, type Puzzle } from "../model/puzzle";
import type { Pupils } from "./pupils";
import { attemptAt, resultOf, type Attempt, type PlayRecord } from "./record";
import { Round } from "./round";

export interface Lesson {
  name: string;
  tasks: readonly { puzzle: Puzzle; part: number }[];
  /** Names it among the stored records, so it must never change. */
  checksum: string;
}

/** Without what states the solution, which anyone could read in the link. */
export function forPupils({ puzzles, name, omitted }: Linked): Linked {
  return {
    puzzles: puzzles.map((puzzle) => ({ ...puzzle, claims: "", unread: null })),
    name,
    play: true,
    omitted,
  };
}

export async function lessonOf(linked: Linked, core: Core): Promise<Lesson> {
  const { puzzles, name = "", omitted = [] } = linked;
  const inspections = await core.ask("inspectAll", { puzzles });
  const parts = puzzles.flatMap((puzzle, index) =>
    Array.from({ length: inspections[index]?.parts.length || 1 }, (_, part) => ({ puzzle, part })),
  );
  const tasks = parts.filter((_, index) => !omitted.includes(index));
  if (tasks.length === 0) throw damagedLink();
  const fields = parts.map(({ puzzle }) => fieldsOf(puzzle));
  const checksum = checksumOf(JSON.stringify([name, fields, ...omitted]));
  return { name, tasks, checksum };
}

export class Play {
  readonly at = signal(0);
  readonly round: Signal<Round>;
  readonly picture: Derivation<Scene, Drawing>;
  readonly record = computed(
    () => this.pupils.records.value.find(({ id }) => id === this.id) as PlayRecord,
  );
  readonly attempts = computed(() =>
    this.lesson.tasks.map((_, at) => attemptAt(this.record.value, at)),
  );
  readonly result = computed(() =>
    resultOf(this.record.value, this.lesson.name, this.lesson.tasks.length),
  );

  constructor(
    readonly lesson: Lesson,
    private readonly pupils: Pupils,
    private readonly id: string,
    private readonly core: Core,
  ) {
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

  private roundAt(at: number): Round {
    const { puzzle, part } = this.lesson.tasks[at] as Lesson["tasks"][number];
    const attempt = computed(() => this.attempts.value[at] as Attempt);
    const note = (change: Partial<Attempt>): void => {
      const record = this.record.value;
      this.pupils.keep({
        ...record,
        attempts: { ...record.attempts, [at]: { ...attempt.value, ...change } },
      });
    };
    // The pupil sits behind the men that are to move, and a title may give the answer away.
    const flipped = puzzle.flipped || puzzle.turn === "b";
    return new Round({ ...puzzle, title: "", flipped }, part, attempt, note, this.core);
  }
}
