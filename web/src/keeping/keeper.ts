/** Keeps the work in local storage, and every window of the page showing the same. */

import { effect } from "@preact/signals";
import { amended, presentOf, type History } from "../model/history";
import type { Notices } from "../model/notices";
import { questions, type Question } from "../model/puzzle";
import { tabNames } from "../model/words";
import type { Work } from "../model/work";
import type { Shelf } from "./shelf";
import { decodeHistory, encodeHistory, type StoredHistory } from "./stored-history";

/** Beyond the present list. The four tabs share about five million characters. */
const mostHistoryCharacters = 600_000;
const pauseMilliseconds = 200;

function within({ lists, now }: History, steps: number): StoredHistory {
  const first = Math.max(0, now - steps);
  return encodeHistory({ lists: lists.slice(first, now + steps + 1), now: now - first });
}

export class Keeper {
  /** The histories that need no saving. */
  private readonly settled = new Map<Question, History>();
  private readonly stored = new Set<Question>();
  private readonly warned = new Set<Question>();

  constructor(
    private readonly work: Work,
    private readonly shelf: Shelf,
    private readonly notices: Notices,
  ) {
    const tab = shelf.load("tab", ({ question }: { question: unknown }) => question);
    work.show(questions.find((question) => question === tab) ?? "mate");
    for (const question of questions) {
      this.load(question);
      shelf.watch(question, () => this.adopt(question));
    }
    effect(() => void shelf.save("tab", { question: work.question.value }));
    effect(() => {
      if (this.unsaved().length === 0) return;
      const timer = setTimeout(() => this.save(), pauseMilliseconds);
      return () => clearTimeout(timer);
    });
    addEventListener("pagehide", () => this.save());
    addEventListener("blur", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
  }

  /** Whether storage holds this tab's latest work. */
  holds(question: Question): boolean {
    return this.stored.has(question);
  }

  private unsaved(): Question[] {
    return questions.filter((name) => this.work.histories[name].value !== this.settled.get(name));
  }

  private load(question: Question, adjust = (history: History): History => history): void {
    const history = this.work.histories[question];
    const loaded = this.shelf.load(question, (stored) => decodeHistory(stored, question));
    if (loaded) this.stored.add(question);
    const latest = loaded ? adjust(loaded) : history.value;
    this.settled.set(question, latest);
    history.value = latest;
  }

  /** Takes another window's work, but stays at the puzzle on show here. */
  private adopt(question: Question): void {
    const { name, at } = this.work.listOn(question);
    this.work.endTyping();
    this.load(question, (history) => {
      const list = presentOf(history);
      return list.name === name && list.puzzles[at] ? amended(history, { ...list, at }) : history;
    });
  }

  private save(): void {
    for (const question of this.unsaved()) {
      const history = this.work.histories[question].value;
      this.settled.set(question, history);
      if (this.saveWhatFits(question, history)) {
        this.stored.add(question);
        this.warned.delete(question);
      } else if (!this.warned.has(question)) {
        this.stored.delete(question);
        this.warned.add(question);
        this.notices.complain(
          `This browser will not store the ${tabNames[question]} tab's puzzles. They last until you leave the page.`,
        );
      }
    }
  }

  /** Gives up the steps that are furthest from the present. */
  private saveWhatFits(question: Question, history: History): boolean {
    const budget = JSON.stringify(within(history, 0)).length + mostHistoryCharacters;
    for (let steps = history.lists.length; ; steps >>= 1) {
      const stored = within(history, steps);
      if (JSON.stringify(stored).length <= budget && this.shelf.save(question, stored)) return true;
      if (steps === 0) return false;
    }
  }
}
