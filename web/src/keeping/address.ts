/** The address bar: it follows the work, opens links, and lets Back return to an earlier tab. */

import { batch, effect, signal } from "@preact/signals";
import type { Core } from "../core/core";
import { messageOf } from "../core/derivation";
import type { Notices } from "../model/notices";
import { tabNamed, tabOf, type Puzzle, type Tab } from "../model/puzzle";
import type { Work } from "../model/work";
import { readFormat1Link } from "./format-1-link";
import type { Keeper } from "./keeper";
import { damagedLink, linkTo, readLink, type Linked } from "./link";
import { noteOutdatedAddress, tabOfOutdatedAddress } from "./outdated-address";

/** Safari refuses more than a few changes of address a second. */
const pauseMilliseconds = 300;

/** An address with no puzzle is better than one with an earlier puzzle. */
function addressOf(puzzle: Puzzle): string {
  try {
    return linkTo({ puzzles: [puzzle] });
  } catch {
    return location.pathname + location.search;
  }
}

/** The editor marks the browser's entries as its own with their tab. */
function tabOfEntry(): Tab | undefined {
  return tabNamed((history.state as { tab?: unknown })?.tab);
}

export class Address {
  /** The set that a pupil is playing, in place of the editor. */
  readonly played = signal<Linked & { isTrial: boolean }>();
  /** A link of format 1 is read by the solver, which may still be on its way. */
  readonly isAwaitingSolver = signal(false);
  private readonly isOpening = signal(true);

  constructor(
    private readonly work: Work,
    private readonly core: Core,
    private readonly notices: Notices,
    private readonly keeper: Keeper,
  ) {
    const tab = tabOfEntry() ?? tabOfOutdatedAddress();
    void this.arrive(tab && keeper.holds(tab) ? tab : undefined);
    addEventListener("popstate", () => void this.arrive(tabOfEntry()));
    effect(() => this.follow(work.puzzle.value));
  }

  /** Lets a teacher try a set. Throws if its link would be too long. */
  tryOut(linked: Linked): void {
    history.pushState({ isTrial: true }, "", linkTo(linked));
    void this.arrive();
  }

  stopPlaying(): void {
    history.pushState({ tab: this.work.tab.value }, "", addressOf(this.work.puzzle.value));
    this.played.value = undefined;
  }

  private follow(puzzle: Puzzle): (() => void) | undefined {
    if (this.isOpening.value || this.played.value) return;
    const entry = { tab: tabOf(puzzle.question) };
    const tab = tabOfEntry();
    if (tab !== entry.tab) {
      history[tab ? "pushState" : "replaceState"](entry, "", addressOf(puzzle));
      return;
    }
    const update = (): void => {
      noteOutdatedAddress(tab);
      history.replaceState(entry, "", addressOf(puzzle));
    };
    const timer = setTimeout(update, pauseMilliseconds);
    return () => clearTimeout(timer);
  }

  /** The link in one of our own entries is out of date: the work has moved on since. */
  private async arrive(tab?: Tab): Promise<void> {
    this.isOpening.value = true;
    const linked = tab ? undefined : await this.linked().catch((error) => this.refuse(error));
    const [first] = linked && !linked.play ? linked.puzzles : [];
    const isApart = first !== undefined && (await this.keeper.isBusyOn(tabOf(first.question)));
    const isTrial = (history.state as { isTrial?: unknown })?.isTrial === true;
    batch(() => {
      this.played.value = linked?.play ? { ...linked, isTrial } : undefined;
      if (tab) this.work.show(tab);
      if (linked && !linked.play) this.work.add(linked.puzzles, linked.name, isApart);
      this.isOpening.value = this.isAwaitingSolver.value = false;
    });
  }

  private refuse(error: unknown): undefined {
    this.notices.complain(messageOf(error));
  }

  private async linked(): Promise<Linked | undefined> {
    if (location.hash === "") return undefined;
    const parameters = new URLSearchParams(location.hash.slice(1));
    const format = Number(parameters.get("v"));
    if (format === 1) {
      this.isAwaitingSolver.value = true;
      return { puzzles: [await readFormat1Link(parameters, this.core)] };
    }
    if ([2, 3, 4].includes(format)) return readLink(parameters);
    if (!(format > 4)) throw damagedLink();
    throw new Error(`This link has format ${format}, and this page reads formats 1 to 4.`);
  }
}
