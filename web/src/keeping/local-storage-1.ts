/** Moves work from local storage, where version 1 kept it, into the database. */

import type { Notices } from "../model/notices";
import { questions, tabNamed, tabOf, type Question } from "../model/puzzle";
import type { Place } from "../model/work";
import { decodeRecord, type PlayRecord } from "../play/record";
import type { Database } from "./database";
import { checksumOf } from "./link";
import { decodeSet, type StoredHistory, type StoredSet } from "./stored-set";

const prefix = "mansuba.";

export class OldWork {
  readonly sets: StoredSet[] = [];
  private readonly records: PlayRecord[] = [];
  private readonly keys: string[] = [];
  private shown?: unknown;

  constructor(private readonly notices: Notices) {
    let keys: string[] = [];
    try {
      keys = Object.keys(localStorage);
    } catch {
      // A browser that refuses local storage has nothing in it.
    }
    for (const key of keys) {
      const [, name] = /^mansuba\.(mate|problem|walk|tour|tab|play\.\w+)$/.exec(key) ?? [];
      if (name) this.read(name, localStorage.getItem(key) ?? "");
    }
  }

  /** Where the user was. */
  get place(): Place | undefined {
    const tab = tabNamed(this.shown);
    const set = this.sets.find(({ id }) => id.startsWith(`0-${this.shown}-`));
    return tab && { tab, sets: set ? { [tab]: set.id } : {} };
  }

  /** The old values go only once the database has them. Says whether it has. */
  async moveTo(database: Database): Promise<boolean> {
    if (this.keys.length === 0) return true;
    const isMoved = await database.write("version 1", async (connection) => {
      const moving = connection.transaction(["sets", "records"], "readwrite", {
        durability: "strict",
      });
      const add = async (
        store: "sets" | "records",
        value: StoredSet | PlayRecord,
      ): Promise<void> => {
        if (!(await moving.objectStore(store).count(value.id)))
          await moving.objectStore(store).add(value);
      };
      const sets = this.sets.map((set) => add("sets", set));
      await Promise.all([...sets, ...this.records.map((one) => add("records", one)), moving.done]);
      return true;
    });
    if (isMoved) for (const key of this.keys) localStorage.removeItem(key);
    return isMoved ?? false;
  }

  /** The id follows from the text, so that two windows that start at once move it only once. */
  private read(name: string, text: string): void {
    try {
      const value = JSON.parse(text) as { version: number; question?: unknown };
      if (value.version > 1)
        return this.notices.complain(
          "A later release of this page stored some work, which is left alone.",
        );
      if (value.version !== 1) throw new TypeError("The version is missing.");
      const id = `0-${name}-${checksumOf(text)}`;
      if (name === "tab") this.shown = value.question;
      else if (questions.includes(name as Question))
        this.takeSet(id, name as Question, value as never);
      else
        this.records.push(
          decodeRecord({ ...(value as never as PlayRecord), id, set: name.slice(5) }),
        );
      this.keys.push(prefix + name);
    } catch {
      this.notices.complain("Some stored work was damaged, and has been set aside.");
      try {
        localStorage.setItem(`${prefix}${name}.damaged`, text);
        localStorage.removeItem(prefix + name);
      } catch {
        // With no room for the copy, it stays where it is.
      }
    }
  }

  private takeSet(id: string, question: Question, { lists, now }: StoredHistory): void {
    const set = { id, tab: tabOf(question), revision: 1, history: { lists, now } };
    decodeSet(set);
    this.sets.push(set);
  }
}
