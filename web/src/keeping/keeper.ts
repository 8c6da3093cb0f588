/** Keeps the sets in the database. A change that would overwrite another window's goes into a copy. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { amended, presentOf, type History } from "../model/history";
import type { Notices } from "../model/notices";
import { tabNamed, type Tab } from "../model/puzzle";
import { listName } from "../model/words";
import { isExample, newId, Work, type Place, type PuzzleSet } from "../model/work";
import { Claims } from "./claims";
import type { Connection, Database } from "./database";
import { OldWork } from "./local-storage-1";
import { memorise, recall } from "./memo";
import { decodeSet, encodeSet, type StoredSet } from "./stored-set";

const claimMilliseconds = 400;

/** A set as the database had it when this window last looked. */
interface Known {
  history: History;
  revision: number;
}

/** Going to another puzzle is no change. */
function isSameWork(one: History, other: History): boolean {
  const [mine, theirs] = [presentOf(one), presentOf(other)];
  return one.now === other.now && mine.puzzles === theirs.puzzles && mine.name === theirs.name;
}

/** A window goes back to its own place, and a new one to where any was last. */
function lastPlace(): Place | undefined {
  const place = recall<Place>("sessionStorage", "place") ?? recall<Place>("localStorage", "place");
  const tab = tabNamed(place?.tab);
  return tab && { tab, sets: { ...place?.sets } };
}

export class Keeper {
  readonly work: Work;
  private readonly known = new Map<string, Known>();
  private readonly claims = new Claims();
  /** These stay this window's when it shows others. */
  private readonly changed = new Set<string>();
  private readonly jobs = signal(0);
  private turn = Promise.resolve();
  readonly isBusy = computed(() => this.jobs.value > 0);

  static async open(database: Database, notices: Notices): Promise<Keeper> {
    const old = new OldWork(notices);
    const unmoved = (await old.moveTo(database)) ? [] : old.sets;
    const stored = (await database.read((connection) => connection.getAll("sets"))) ?? [];
    return new Keeper(database, notices, stored, unmoved, old.place ?? lastPlace());
  }

  private constructor(
    private readonly database: Database,
    private readonly notices: Notices,
    stored: StoredSet[],
    unmoved: StoredSet[],
    place?: Place,
  ) {
    const sets = [...unmoved.map(decodeSet), ...stored.flatMap((set) => this.learn(set) ?? [])];
    const work = (this.work = new Work(sets, place));
    effect(() => {
      for (const store of ["sessionStorage", "localStorage"] as const)
        memorise(store, "place", work.place.value);
    });
    effect(() => void (work.sets.value, this.inTurn(() => this.saveAll())));
    const shown = computed(() => work.set.value.id);
    effect(() => {
      const id = shown.value;
      this.inTurn(() => this.claim(id, claimMilliseconds));
      return () =>
        this.inTurn(async () => void (this.changed.has(id) || (await this.claims.drop(id))));
    });
    addEventListener("focus", () => this.inTurn(() => this.claim(shown.value)));
    database.news.addEventListener("message", ({ data }: MessageEvent<{ set?: string }>) => {
      if (data.set) this.inTurn(() => this.follow(data.set as string));
    });
  }

  /** Whether the database holds the latest work on this tab. */
  holds(tab: Tab): boolean {
    return this.known.has(this.work.setOn(tab).id);
  }

  /** Whether another window is working on the set that this tab shows. */
  async isBusyOn(tab: Tab): Promise<boolean> {
    await this.turn;
    return this.claims.isAnothers(this.work.setOn(tab).id);
  }

  /** One job at a time, as each depends on what the last has learnt. */
  private inTurn(job: () => Promise<void>): void {
    untracked(() => this.jobs.value++);
    this.turn = this.turn.then(job).finally(() => this.jobs.value--);
  }

  private learn(stored: StoredSet): PuzzleSet | undefined {
    try {
      const set = decodeSet(stored);
      this.known.set(set.id, { history: set.history, revision: stored.revision });
      return set;
    } catch {
      this.notices.complain("A stored set is damaged. It is left as it is, and not shown.");
      return undefined;
    }
  }

  private async claim(id: string, patienceMilliseconds?: number): Promise<void> {
    const isOwn = await this.claims.take(id, patienceMilliseconds);
    this.work.busySet.value = isOwn ? undefined : id;
  }

  /** Takes another window's change, but stays at the puzzle on show here. */
  private async follow(id: string): Promise<void> {
    const stored = await this.database.read((connection) => connection.get("sets", id));
    const [mine, known] = [this.work.setWith(id), this.known.get(id)];
    if (mine && !(known && isSameWork(mine.history, known.history))) return;
    if (!stored) {
      this.known.delete(id);
      if (mine === this.work.set.value)
        this.notices.tell(`“${listName(this.work.list.value)}” was deleted in another window.`);
      return this.work.remove(id);
    }
    const set = stored.revision === known?.revision ? undefined : this.learn(stored);
    if (!set) return;
    const list = presentOf(set.history);
    const { at } = presentOf(mine?.history ?? set.history);
    const history = amended(set.history, { ...list, at: Math.min(at, list.puzzles.length - 1) });
    this.known.set(id, { history, revision: stored.revision });
    this.work.put({ ...set, history });
  }

  private async saveAll(): Promise<void> {
    for (const id of new Set([
      ...this.work.sets.value.map((set) => set.id),
      ...this.known.keys(),
    ])) {
      const [set, known] = [this.work.setWith(id), this.known.get(id)];
      if (set?.history === known?.history || (set && !known && isExample(set))) continue;
      const isWritten = await this.database.write(id, (connection) =>
        this.save(connection, id, set),
      );
      if (isWritten === false) await this.giveWay(id);
    }
  }

  /** Without a set it deletes. False if the stored one is another window's, or has changed. */
  private async save(connection: Connection, id: string, set?: PuzzleSet): Promise<boolean> {
    const known = this.known.get(id);
    if (!(await this.claims.take(id))) return false;
    const isChange = !set || !known || !isSameWork(set.history, known.history);
    const revision = (known?.revision ?? 0) + Number(isChange);
    const value = set && encodeSet(set, revision);
    const { store, done } = connection.transaction("sets", "readwrite");
    const write = async (): Promise<boolean> => {
      const stored = await store.get(id);
      if (stored && stored.revision !== known?.revision) return false;
      await (value ? store.put(value) : store.delete(id));
      return true;
    };
    const [isWritten] = await Promise.all([write(), done]);
    if (!isWritten) return false;
    if (set) this.known.set(id, { history: set.history, revision });
    else this.known.delete(id);
    if (this.work.busySet.value === id) this.work.busySet.value = undefined;
    if (isChange) this.changed.add(id);
    if (isChange) this.database.news.postMessage({ set: id });
    return true;
  }

  /** Leaves a set as the other window has it. */
  private async giveWay(id: string): Promise<void> {
    const [set, known] = [this.work.setWith(id), this.known.get(id)];
    if (!set) {
      this.known.delete(id);
      this.notices.complain("That set is open in another window, so it was not deleted.");
    } else if (known && isSameWork(set.history, known.history)) {
      this.known.set(id, { ...known, history: set.history });
      return;
    } else {
      this.carryOnInCopy(set, known);
    }
    await this.follow(id);
  }

  /** The copy has only this window's own steps. */
  private carryOnInCopy(set: PuzzleSet, known?: Known): void {
    const { lists, now } = set.history;
    const first = Math.min(known?.history.now ?? 0, now);
    const names = this.work.sets.value.map(({ history }) => presentOf(history).name);
    const original = listName(presentOf(known?.history ?? set.history));
    let name = `${original} (copy)`;
    for (let number = 2; names.includes(name); number++) name = `${original} (copy ${number})`;
    const history = {
      lists: lists.slice(first).map((list) => ({ ...list, name })),
      now: now - first,
    };
    const copy = { id: newId(), tab: set.tab, history };
    batch(() => {
      this.work.put(copy);
      if (known) this.work.put({ ...set, history: known.history });
      else this.work.remove(set.id);
      const place = this.work.place.value;
      if (place.sets[set.tab] === set.id)
        this.work.place.value = { ...place, sets: { ...place.sets, [set.tab]: copy.id } };
    });
    this.notices.tell(`Another window is working on that set, so your changes go into “${name}”.`);
  }
}
