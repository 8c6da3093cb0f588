/** Opens a file's puzzles as a new set on the tab of their kind. */

import { signal } from "@preact/signals";
import type { Core } from "../core/core";
import { messageOf } from "../core/derivation";
import type { Notices } from "../model/notices";
import { tabOf, tabs, toPuzzle, type Fields, type Puzzle } from "../model/puzzle";
import { countOf, tabNames } from "../model/words";
import type { Work } from "../model/work";
import { decode } from "./decode";
import { readSetFile } from "./set-file";
import { unpack } from "./unpack";

/** "3 puzzles on the Mate tab, 1 puzzle on the Tour tab" */
function whereabouts(puzzles: readonly Puzzle[]): string {
  const places = tabs.flatMap((tab) => {
    const count = puzzles.filter(({ question }) => tabOf(question) === tab).length;
    return count > 0 ? [`${countOf(count, "puzzle")} on the ${tabNames[tab]} tab`] : [];
  });
  return places.join(", ");
}

export class Opener {
  /** Nothing while no file is being opened. */
  readonly progress = signal<string>();
  private stopOpening?: () => void;

  constructor(
    private readonly work: Work,
    private readonly core: Core,
    private readonly notices: Notices,
  ) {}

  async open(files: readonly File[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    if (files.length > 1) return this.notices.complain("Open one file at a time.");
    this.stop();
    const control = new AbortController();
    const notes: string[] = [];
    const found: Fields[] = [];
    let games = 0;
    this.stopOpening = () => {
      control.abort();
      const note = `The scan was stopped at game ${games}, so these are only the mates found until then.`;
      if (found.length > 0) this.deliver(found.map(toPuzzle), file.name, [note, ...notes]);
    };
    this.progress.value = `Reading ${file.name}…`;
    const onNews = ({ done, puzzle }: { done: number; puzzle?: Fields }): void => {
      if (puzzle) found.push(puzzle);
      this.progress.value = `Scanning ${file.name}: ${countOf(found.length, "mate")} in ${countOf((games = done), "game")} so far…`;
    };
    const { signal } = control;
    try {
      const text = await decode(await unpack(file), notes);
      signal.throwIfAborted();
      const own = readSetFile(text);
      if (own) {
        this.deliver(own.puzzles, own.name, []);
      } else {
        const read = await this.core.ask("open", { text }, { signal, onNews });
        this.deliver(read.puzzles.map(toPuzzle), file.name, [...read.notes, ...notes]);
      }
    } catch (error) {
      if (signal.aborted) return;
      this.notices.complain(`${file.name} was not opened. ${messageOf(error)}`);
    }
    this.progress.value = this.stopOpening = undefined;
  }

  /** The mates that a scan has found so far are kept. */
  stop(): void {
    this.stopOpening?.();
    this.progress.value = this.stopOpening = undefined;
  }

  private deliver(puzzles: readonly Puzzle[], name: string, notes: readonly string[]): void {
    this.work.open(puzzles, name, notes);
    this.notices.tell([`Opened ${whereabouts(puzzles)}.`, ...notes.slice(0, 2)].join(" "));
  }
}
