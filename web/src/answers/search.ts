/** One search, and what it has found. */

import { batch, computed, signal } from "@preact/signals";
import type { Core } from "../core/core";
import { messageOf } from "../core/derivation";
import { tones, type Answer, type SearchNews, type Tone } from "../core/protocol";
import type { Puzzle } from "../model/puzzle";

const tickMilliseconds = 100;
/** Of a longer solution only the verdict is stored. */
const mostStoredMoves = 5000;

export interface Headline {
  verdict: string;
  tone: Tone;
}

/** The diagram, a twin or a half of a duplex. Other puzzles have one part. */
export interface Part {
  name: string;
  /** Until the search is done, a tour's or a walk's is the best so far. */
  answer?: Answer;
  proved?: string;
}

export interface StoredSearch {
  /** Says what the puzzle asks. */
  key: string;
  status: "done" | "cancelled";
  parts: readonly Part[];
  seconds: number;
  lacksPlay: boolean;
}

export function isDiagram({ name }: Part): boolean {
  return /^(a\) )?diagram$/.test(name);
}

export function isUnsound(answer?: Headline): boolean {
  return answer?.tone === "cooked" || answer?.tone === "bad";
}

function headlineOf(answers: readonly Answer[]): Headline {
  const worst = answers.reduce((one, other) =>
    tones.indexOf(other.tone) > tones.indexOf(one.tone) ? other : one,
  );
  if (answers.length === 1) return worst;
  const named = answers.filter(
    isUnsound(worst) ? isUnsound : ({ verdict }) => verdict === worst.verdict,
  );
  const word = named.every(({ verdict }) => verdict === worst.verdict) ? worst.verdict : "Unsound";
  const share = named.length === answers.length ? "all" : `${named.length} of`;
  return { verdict: `${word} in ${share} ${answers.length} parts`, tone: worst.tone };
}

export class Search {
  readonly status = signal<"running" | "done" | "cancelled" | "failed">("running");
  readonly parts = signal<readonly Part[]>([{ name: "diagram" }]);
  /** Why it failed. */
  readonly fault = signal("");
  readonly seconds = signal(0);
  lacksPlay = false;
  ended = Promise.resolve();
  readonly headline = computed((): Headline => {
    const status = this.status.value;
    if (status === "done")
      return headlineOf(this.parts.value.flatMap(({ answer }) => answer ?? []));
    if (status === "failed") return { verdict: "Not solved", tone: "bad" };
    return {
      verdict: status === "running" ? "Searching…" : "Cancelled: undecided",
      tone: "undecided",
    };
  });
  private readonly control = new AbortController();
  private stopClock?: () => void;

  private constructor(readonly puzzle: Puzzle) {}

  static start(puzzle: Puzzle, core: Core, seconds?: number): Search {
    const search = new Search(puzzle);
    const start = performance.now();
    const tick = (): number => (search.seconds.value = (performance.now() - start) / 1000);
    const clock = setInterval(tick, tickMilliseconds);
    search.stopClock = () => (tick(), clearInterval(clock));
    const asking = {
      signal: search.control.signal,
      seconds,
      onNews: (news: SearchNews) => search.take(news),
    };
    search.ended = core.ask("solve", { puzzle }, asking).then(
      () => search.end("done"),
      (error) => search.end("failed", messageOf(error)),
    );
    return search;
  }

  static restore(puzzle: Puzzle, { status, parts, seconds, lacksPlay }: StoredSearch): Search {
    const search = new Search(puzzle);
    return Object.assign(search, {
      status: signal(status),
      parts: signal(parts),
      seconds: signal(seconds),
      lacksPlay,
    });
  }

  /** Nothing for a search that failed, or has not ended. */
  storedAs(key: string): StoredSearch | undefined {
    const status = this.status.value;
    if (status !== "done" && status !== "cancelled") return undefined;
    const moves = this.parts.value.reduce(
      (sum, { answer }) => sum + (answer?.mentions.length ?? 0),
      0,
    );
    const lacksPlay = moves > mostStoredMoves;
    const parts = this.parts.value.map((part) =>
      lacksPlay && part.answer
        ? { ...part, answer: { ...part.answer, play: "", mentions: [] } }
        : part,
    );
    return { key, status, parts, seconds: this.seconds.value, lacksPlay };
  }

  themes(): string[] {
    return this.parts.value.flatMap(({ answer }) => answer?.themes?.map(([name]) => name) ?? []);
  }

  /** Whether it has ended with an answer, and its themes, for each part. */
  isDone(): boolean {
    return this.status.value === "done" && this.parts.value.every(({ answer }) => answer?.themes);
  }

  /** Whether searching again could add nothing. */
  isFinal(): boolean {
    const isDecided = ({ answer }: Part): boolean =>
      answer?.tone !== "undecided" && !/Undecided/.test(answer?.summary ?? "");
    return this.isDone() && !this.lacksPlay && this.parts.value.every(isDecided);
  }

  /** A part's own verdict, or how far the search is with it. */
  headlineOf(index: number): Headline {
    const parts = this.parts.value;
    const answer = parts[index]?.answer;
    if (parts.length === 1) return this.headline.value;
    if (answer) return answer;
    if (index === 0 || parts[index - 1]?.answer) return this.headline.value;
    return {
      verdict: this.status.value === "running" ? "Waiting" : "Not searched",
      tone: "undecided",
    };
  }

  summaryOf(index: number): string {
    const { answer, proved } = this.parts.value[index] ?? {};
    const isOpen = this.status.value !== "done" && (!answer || this.parts.value.length === 1);
    return [answer?.summary, isOpen && proved, index === 0 && this.fault.value]
      .filter(Boolean)
      .join(" ");
  }

  cancel(): void {
    this.end("cancelled");
    this.control.abort();
  }

  private take(news: SearchNews): void {
    if ("parts" in news) {
      this.parts.value = news.parts.map((name) => ({ name }));
    } else {
      const { part: index, ...found } = news;
      this.parts.value = this.parts.value.map((part, at) =>
        at === index ? { ...part, ...found } : part,
      );
    }
  }

  private end(status: "done" | "cancelled" | "failed", fault = ""): void {
    if (this.status.peek() !== "running") return;
    batch(() => {
      this.stopClock?.();
      this.status.value = status;
      this.fault.value = fault;
    });
  }
}
