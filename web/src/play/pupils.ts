/** The records of all who have played one set in this browser. */

import { signal } from "@preact/signals";
import type { Database } from "../keeping/database";
import { memorise, recall } from "../keeping/memo";
import { isSame } from "../model/puzzle";
import { newId } from "../model/work";
import { merged, type PlayRecord } from "./record";

export class Pupils {
  readonly records = signal<readonly PlayRecord[]>([]);
  /** The id of the record that is being played in this window. Nothing until someone has said who they are. */
  readonly playing = signal<string>();
  private readonly control = new AbortController();

  /** Without a database it is a teacher's trial, which leaves no record. */
  constructor(
    private readonly set: string,
    private readonly database?: Database,
  ) {}

  async open(): Promise<void> {
    if (!this.database) return this.start("");
    const { signal } = this.control;
    const onNews = ({ data }: MessageEvent<{ record?: string }>): unknown =>
      data.record && this.load();
    this.database.news.addEventListener("message", onNews, { signal });
    addEventListener("focus", () => void this.load(), { signal });
    await this.load();
    const { id } = recall<{ id?: string }>("sessionStorage", "pupil") ?? {};
    if (this.records.value.some((record) => record.id === id)) this.playing.value = id;
  }

  stop(): void {
    this.control.abort();
  }

  choose(id?: string): void {
    this.playing.value = id;
    if (this.database) memorise("sessionStorage", "pupil", { id });
  }

  /** A name that has a record goes on with it. Any other starts from nothing. */
  signIn(pupil: string): void {
    const known = this.named(pupil);
    if (known) this.choose(known.id);
    else this.start(pupil);
  }

  /** The earlier record stays, under its own name. */
  startOver({ pupil }: PlayRecord): void {
    const name = pupil.replace(/, attempt \d+$/, "");
    let number = 2;
    while (this.named(`${name}, attempt ${number}`)) number++;
    this.start(name && `${name}, attempt ${number}`);
  }

  keep(record: PlayRecord): void {
    this.take(record);
    void this.database?.write(record.id, async (connection) => {
      const { store, done } = connection.transaction("records", "readwrite");
      const write = async (): Promise<PlayRecord> => {
        const whole = merged((await store.get(record.id)) ?? record, record);
        await store.put(whole);
        return whole;
      };
      const [whole] = await Promise.all([write(), done]);
      this.take(whole);
      this.database?.news.postMessage({ record: record.id });
    });
  }

  private named(pupil: string): PlayRecord | undefined {
    return this.records.value.find((record) => record.pupil.toLowerCase() === pupil.toLowerCase());
  }

  private start(pupil: string): void {
    const record = { id: newId(), set: this.set, pupil, attempts: {} };
    this.keep(record);
    this.choose(record.id);
  }

  private async load(): Promise<void> {
    const stored = await this.database?.read((connection) =>
      connection.getAllFromIndex("records", "set", this.set),
    );
    for (const record of stored ?? []) this.take(record);
  }

  private take(record: PlayRecord): void {
    const records = this.records.value;
    const known = records.find(({ id }) => id === record.id);
    const whole = merged(known ?? record, record);
    if (!known) this.records.value = [...records, whole];
    else if (!isSame(known, whole))
      this.records.value = records.map((old) => (old === known ? whole : old));
  }
}
