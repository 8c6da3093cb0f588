/** The C++ core, which alone knows the rules. Each instance runs in a worker of its own. */

import type { Puzzle, Question } from "./puzzle";

export type Cell = [row: number, column: number];

export interface Move {
  uci: string;
  san: string;
}

/** A puzzle as the core reads it. */
export interface Posed extends Partial<Puzzle> {
  question: Question;
  text: string;
  format?: string;
}

export interface Reading {
  fields?: Partial<Puzzle>;
  count?: number;
}

export interface View {
  svg: string;
  /** In cells. Missing when the picture is too coarse to edit. */
  margin?: number;
  /** Why the puzzle cannot be solved as it stands. */
  fault?: string;
  warnings?: string[];
  task?: string;
  moves?: Move[];
}

export interface Solution {
  /** What the command prints with --json. */
  record: {
    status: "solved" | "none" | "undecided";
    moves?: number;
    shortest?: boolean;
    toll?: number;
    keys?: string[];
    solution?: string[];
    path?: Cell[];
  };
  summary: string;
  svg: string;
  /** The keys and the solution in SAN. */
  keys?: string[];
  line?: string[];
}

interface Operations {
  read: [{ index: number }, Reading];
  view: [{ played?: string[]; path?: Cell[] }, View];
  solve: [{ played?: string[] }, Solution];
}

export type Reply<T> = (T & { error?: undefined }) | (Partial<T> & { error: string });

export interface Progress {
  lowerBound: number;
  nodes: number;
}

export type WorkerMessage = { reply: unknown } | { progress: Progress };

export class Core {
  onProgress?: (progress: Progress) => void;
  private worker?: Worker;
  /** A worker answers in the order that it was asked. */
  private waiting: ((reply: never) => void)[] = [];

  ask<Op extends keyof Operations>(
    op: Op,
    request: Posed & Operations[Op][0],
  ): Promise<Reply<Operations[Op][1]>> {
    this.worker ??= this.start();
    this.worker.postMessage({ ...request, op });
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Ends any work at once. Its questions are never answered. */
  stop(): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting = [];
  }

  private start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if (worker !== this.worker) return;
      if ("progress" in data) this.onProgress?.(data.progress);
      else this.waiting.shift()?.(data.reply as never);
    };
    worker.onerror = () => {
      const unanswered = this.waiting;
      this.stop();
      for (const resolve of unanswered) resolve({ error: "the solver could not start" } as never);
    };
    return worker;
  }
}
