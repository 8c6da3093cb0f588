/** The browser's IndexedDB, in which all work is kept. docs/page.md has the format. */

import { signal } from "@preact/signals";
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { StoredSearch } from "../answers/search";
import type { Notices } from "../model/notices";
import type { PlayRecord } from "../play/record";
import type { StoredSet } from "./stored-set";

const version = 2;

interface Schema extends DBSchema {
  sets: { key: string; value: StoredSet };
  searches: { key: string; value: StoredSearch };
  records: { key: string; value: PlayRecord; indexes: { set: string } };
}

export type Connection = IDBPDatabase<Schema>;

function causeOf(error: unknown): string {
  const name = (error as Error | undefined)?.name;
  if (name === "QuotaExceededError") return "This browser has no room left.";
  return name === "VersionError"
    ? "A later release of this page stored your work. That is safe, but this one can neither show it nor add to it."
    : "This browser refuses to store it.";
}

export class Database {
  /** The number of writes under way. */
  readonly writes = signal(0);
  /** What could not be written, and has not been since. */
  readonly unsaved = signal<readonly string[]>([]);
  /** Tells the other windows the id of each set or pupil's record that has changed. */
  readonly news = new BroadcastChannel("mansuba");
  private connection?: Promise<Connection>;

  constructor(private readonly notices: Notices) {
    addEventListener("beforeunload", (event) => {
      if (this.writes.value > 0 || this.unsaved.value.length > 0) event.preventDefault();
    });
  }

  /** Nothing if it fails. */
  async read<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work(await this.connect());
    } catch (error) {
      this.disconnect();
      this.notices.complain(`No stored work can be opened, and none kept. ${causeOf(error)}`);
      return undefined;
    }
  }

  /** Nothing if it fails, which is said at once. `id` names what is written. */
  async write<Value>(
    id: string,
    work: (connection: Connection) => Promise<Value>,
  ): Promise<Value | undefined> {
    this.writes.value = this.writes.peek() + 1;
    try {
      const value = await work(await this.connect());
      if (this.unsaved.value.includes(id))
        this.unsaved.value = this.unsaved.value.filter((other) => other !== id);
      return value;
    } catch (error) {
      this.disconnect();
      if (this.unsaved.value.includes(id)) return undefined;
      this.unsaved.value = [...this.unsaved.value, id];
      this.notices.complain(
        `Your work was not saved. ${causeOf(error)} It lasts until you leave the page.`,
      );
      return undefined;
    } finally {
      this.writes.value--;
    }
  }

  private connect(): Promise<Connection> {
    return (this.connection ??= openDB<Schema>("mansuba", version, {
      upgrade(connection) {
        connection.createObjectStore("sets", { keyPath: "id" });
        connection.createObjectStore("searches", { keyPath: "key" });
        connection.createObjectStore("records", { keyPath: "id" }).createIndex("set", "set");
      },
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    }));
  }

  private disconnect(): void {
    this.connection?.then((connection) => connection.close(), Boolean);
    this.connection = undefined;
  }
}
