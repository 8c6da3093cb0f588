/** Opens a file's puzzles on the tabs of their kinds. */

import { signal } from "@preact/signals";
import type { Core } from "../core/core";
import { messageOf } from "../core/derivation";
import type { Notices } from "../model/notices";
import { questions, toPuzzle, type Puzzle } from "../model/puzzle";
import { countOf, tabNames } from "../model/words";
import type { Work } from "../model/work";
import { decode } from "./decode";
import { unpack } from "./unpack";

/** "3 puzzles on the Mate tab, 1 puzzle on the Tour tab" */
function whereabouts(puzzles: readonly Puzzle[]): string {
  const places = questions.flatMap((question) => {
    const count = puzzles.filter((puzzle) => puzzle.question === question).length;
    return count > 0 ? [`${countOf(count, "puzzle")} on the ${tabNames[question]} tab`] : [];
  });
  return places.join(", ");
}

export class Opener {
  /** Nothing while no file is being opened. */
  readonly progress = signal<string>();
  private control?: AbortController;

  constructor(
    private readonly work: Work,
    private readonly core: Core,
    private readonly notices: Notices,
  ) {}

  async open(files: readonly File[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    if (files.length > 1) return this.notices.complain("Open one file at a time.");
    this.cancel();
    const { signal } = (this.control = new AbortController());
    this.progress.value = `Reading ${file.name}…`;
    const onNews = ({ done }: { done: number }): void => {
      this.progress.value = `Scanning ${file.name} for mates: ${countOf(done, "game")} so far…`;
    };
    try {
      const text = await decode(await unpack(file));
      const { puzzles: fields, notes } = await this.core.ask("open", { text }, { signal, onNews });
      const puzzles = fields.map(toPuzzle);
      this.work.open(puzzles, file.name, notes);
      this.notices.tell([`Opened ${whereabouts(puzzles)}.`, ...notes.slice(0, 2)].join(" "));
    } catch (error) {
      if (!signal.aborted)
        this.notices.complain(`${file.name} was not opened. ${messageOf(error)}`);
    }
    if (!signal.aborted) this.progress.value = undefined;
  }

  cancel(): void {
    this.control?.abort();
    this.progress.value = undefined;
  }
}
