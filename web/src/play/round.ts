/** One puzzle being played. The core rules on every move. */

import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Core } from "../core/core";
import { Derivation, messageOf } from "../core/derivation";
import type { Brief, Drawing, Game, Move, Ruling, Scene } from "../core/protocol";
import { squareName, type Cell, type Puzzle } from "../model/puzzle";
import { checksumOf } from "../keeping/link";
import { roleName } from "../model/words";
import type { Attempt } from "./record";

const secondsToThink = 60;

export interface Feedback {
  text: string;
  tone: "good" | "plain" | "bad";
  /** A wrong move and its refutation, which stay on the board until the pupil tries again. */
  wrongLine?: Move[];
  hinted?: Cell[];
}

export function originOf([row, column]: Move): Cell {
  return [row, column];
}

export function destinationOf([, , row, column]: Move): Cell {
  return [row, column];
}

export class Round {
  readonly brief = signal<Brief>();
  /** Why the puzzle cannot be played, if it cannot. */
  readonly fault = signal("");
  readonly feedback = signal<Feedback>();
  readonly isThinking = signal(false);
  readonly isOpen = computed(
    () => this.brief.value !== undefined && this.attempt.value.state === "open",
  );
  /** How much of a finished line is on the board. */
  readonly replayed = signal<number>();
  readonly scene = computed((): Scene => {
    const game = this.game();
    const line = [...game.line, ...(this.feedback.value?.wrongLine ?? [])];
    return { ...game, line, step: this.replayed.value ?? line.length, playing: true };
  });
  /** The position to play on, even while a wrong move is on the board. */
  readonly position: Derivation<Scene, Drawing>;
  readonly line = computed(() => this.attempt.value.line);
  private readonly control = new AbortController();
  private readonly asking = { signal: this.control.signal, seconds: secondsToThink };

  constructor(
    readonly puzzle: Puzzle,
    private readonly part: number,
    readonly attempt: ReadonlySignal<Attempt>,
    private readonly note: (change: Partial<Attempt>) => void,
    private readonly core: Core,
  ) {
    this.position = new Derivation(
      () => ({ ...this.game(), step: this.line.value.length, playing: true }),
      (scene, signal) => core.ask("draw", scene, { signal }),
    );
    void this.think(() => this.begin());
  }

  stop(): void {
    this.control.abort();
    this.position.stop();
  }

  play(move: Move): Promise<void> {
    return this.think(async () => {
      const ruling = await this.core.ask("judge", { ...this.game(), move }, this.asking);
      batch(() => this.apply(move, ruling));
    });
  }

  tryAgain(): void {
    this.feedback.value = undefined;
  }

  startAgain(): void {
    if (this.isThinking.value) return;
    batch(() => {
      this.tryAgain();
      this.note({ line: [], restarts: this.attempt.value.restarts + 1 });
    });
  }

  /** First the man, then the move. A walker is no secret. */
  hint(): Promise<void> {
    return this.think(async () => {
      const [move] = await this.core.ask("follow", this.game(), this.asking);
      if (!move) return;
      const known = this.feedback.value?.hinted?.length ?? 0;
      const tellsAll = known > 0 || this.puzzle.question === "walk";
      const { hints, hinted: counted, line } = this.attempt.value;
      const name = checksumOf(JSON.stringify([line, tellsAll]));
      if (!counted.includes(name)) this.note({ hints: hints + 1, hinted: [...counted, name] });
      const hinted = [originOf(move), destinationOf(move)];
      const [from, to] = hinted.map((cell) => squareName(this.puzzle, cell));
      const promotion = move[4] ? `, and take a ${roleName(move[4])}` : "";
      this.feedback.value = tellsAll
        ? { text: `Go from ${from} to ${to}${promotion}.`, tone: "plain", hinted }
        : { text: `Move the man on ${from}.`, tone: "plain", hinted: hinted.slice(0, 1) };
    });
  }

  showSolution(): Promise<void> {
    return this.think(async () => {
      const { line } = this.attempt.value;
      const rest = await this.core.ask("follow", this.game(), this.asking);
      batch(() => {
        this.tryAgain();
        this.note({ state: "shown", line: [...line, ...rest] });
        this.replayed.value = line.length + 1;
      });
    });
  }

  /** A puzzle that cannot be played must not keep the set from being finished. */
  private async begin(): Promise<void> {
    try {
      this.brief.value = await this.core.ask(
        "brief",
        { puzzle: this.puzzle, part: this.part },
        this.asking,
      );
      const { state, restarts } = this.attempt.value;
      if (state === "unsolvable") this.note({ state: "open", restarts: restarts + 1 });
    } catch (error) {
      if (this.control.signal.aborted) return;
      this.fault.value = messageOf(error);
      this.note({ state: "unsolvable" });
    }
  }

  private game(): Game {
    return {
      puzzle: this.puzzle,
      part: this.part,
      line: this.line.value,
      length: this.brief.value?.length,
    };
  }

  private apply(move: Move, { outcome, reason, reply }: Ruling): void {
    const { line, mistakes } = this.attempt.value;
    const moves = reply ? [move, reply] : [move];
    if (outcome === "impossible") {
      this.feedback.value = { text: reason, tone: "plain" };
    } else if (outcome === "wrong") {
      this.note({ mistakes: mistakes + 1 });
      this.feedback.value = { text: reason, tone: "bad", wrongLine: moves };
    } else {
      this.note({ line: [...line, ...moves], state: outcome === "solved" ? "solved" : "open" });
      this.feedback.value =
        outcome === "right" ? { text: "Right. Go on.", tone: "good" } : undefined;
    }
  }

  /** One question at a time, as each depends on the answer to the last. */
  private async think(work: () => Promise<void>): Promise<void> {
    if (this.isThinking.peek()) return;
    this.isThinking.value = true;
    await work().catch((error) => {
      this.feedback.value = { text: messageOf(error), tone: "plain" };
    });
    this.isThinking.value = false;
  }
}
