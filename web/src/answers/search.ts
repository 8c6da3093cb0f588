/** One search, and what it has found. */

import { batch, computed, signal } from "@preact/signals";
import type { Core } from "../core/core";
import { messageOf } from "../core/derivation";
import { tones, type Answer, type Tone } from "../core/protocol";
import type { Puzzle } from "../model/puzzle";

const tickMilliseconds = 100;

export interface Headline {
  verdict: string;
  tone: Tone;
}

function headlineOf(answers: readonly Answer[]): Headline {
  const worst = answers.reduce((one, other) =>
    tones.indexOf(other.tone) > tones.indexOf(one.tone) ? other : one,
  );
  if (answers.length === 1) return worst;
  const alike = answers.filter((answer) => answer.verdict === worst.verdict).length;
  const share = alike === answers.length ? "all" : `${alike} of`;
  return { verdict: `${worst.verdict} in ${share} ${answers.length} parts`, tone: worst.tone };
}

export class Search {
  readonly status = signal<"running" | "done" | "cancelled" | "failed">("running");
  /** One a part. Until the search is done, the last may be the best so far. */
  readonly answers = signal<readonly Answer[]>([]);
  /** What is proved so far, or why the search failed. */
  readonly remark = signal("");
  readonly seconds = signal(0);
  readonly headline = computed((): Headline => {
    if (this.status.value === "done") return headlineOf(this.answers.value);
    const verdicts = { running: "Searching…", cancelled: "Cancelled", failed: "Not solved" };
    return { verdict: verdicts[this.status.value], tone: "undecided" };
  });
  readonly ended: Promise<void>;
  private readonly control = new AbortController();
  private readonly start = performance.now();
  private readonly clock = setInterval(() => this.tick(), tickMilliseconds);

  constructor(
    readonly puzzle: Puzzle,
    core: Core,
    seconds?: number,
  ) {
    const onNews = (news: { proved: string } | { part: number; answer: Answer }): void => {
      if ("proved" in news) this.remark.value = news.proved;
      else this.take(news.part, news.answer);
    };
    this.ended = core
      .ask("solve", { puzzle }, { signal: this.control.signal, seconds, onNews })
      .then(
        () => this.end("done", ""),
        (error) => this.end("failed", messageOf(error)),
      );
  }

  cancel(): void {
    this.end("cancelled", this.remark.peek());
    this.control.abort();
  }

  private take(part: number, answer: Answer): void {
    batch(() => {
      this.answers.value = [...this.answers.value.slice(0, part), answer];
      // What was proved of one part says nothing of the next.
      if (answer.heading) this.remark.value = "";
    });
  }

  private tick(): void {
    this.seconds.value = (performance.now() - this.start) / 1000;
  }

  private end(status: "done" | "cancelled" | "failed", remark: string): void {
    if (this.status.peek() !== "running") return;
    clearInterval(this.clock);
    batch(() => {
      this.tick();
      this.status.value = status;
      this.remark.value = remark;
    });
  }
}
