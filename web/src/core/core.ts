/** Runs each request in a worker of its own, so that any can be ended. */

import wasmUrl from "../../generated/core.wasm?url";
import type { FromWorker, Operations, ToWorker } from "./protocol";
// Inline, so that a new worker needs no network.
import CoreWorker from "./worker?worker&inline";

const mostIdleWorkers = 3;
/** Most requests end by themselves in this time, which saves starting another worker. */
const graceMilliseconds = 150;

interface Asking<News> {
  signal?: AbortSignal;
  /** For each search that the request needs. */
  seconds?: number;
  onNews?: (news: News) => void;
}

async function compileCore(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl).catch(() => undefined);
  if (!response?.ok) throw new Error("The solver could not be fetched. Reload the page.");
  return WebAssembly.compile(await response.arrayBuffer()).catch(() => {
    throw new Error("This browser cannot run the solver. It needs one from 2023 or later.");
  });
}

async function oliveWorker(): Promise<Worker> {
  const loaded = await import("./olive-worker?worker&inline").catch(() => {
    throw new Error("The reader of Olive's files could not be fetched. Reload the page.");
  });
  return new loaded.default();
}

export class Core {
  private readonly module = compileCore();
  private readonly idle: Worker[] = [];

  /** Rejects with a sentence for the user, or with the signal's reason. */
  async ask<Name extends keyof Operations>(
    operation: Name,
    request: Operations[Name][0],
    { signal, seconds, onNews }: Asking<Operations[Name][2]> = {},
  ): Promise<Operations[Name][1]> {
    const module = await this.module;
    const isOlive = "text" in request && request.text.includes("algebraic:");
    const worker = isOlive ? await oliveWorker() : (this.idle.pop() ?? new CoreWorker());
    if (signal?.aborted) this.idle.push(worker);
    signal?.throwIfAborted();
    const reply = await this.exchange(
      worker,
      { module, request: { ...request, operation, seconds } },
      (news) => signal?.aborted || onNews?.(news as Operations[Name][2]),
      signal,
    );
    signal?.throwIfAborted();
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.result as Operations[Name][1];
  }

  private exchange(
    worker: Worker,
    message: ToWorker,
    onNews: (news: unknown) => void,
    signal?: AbortSignal,
  ): Promise<{ result?: unknown; error?: string }> {
    return new Promise((resolve) => {
      let timer: number | undefined;
      const giveUp = (): void => {
        timer = setTimeout(() => end({ isSpent: true }), graceMilliseconds);
      };
      const end = (reply: Exclude<FromWorker, { news: unknown }>): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        worker.onmessage = worker.onerror = null;
        if (reply.isSpent || this.idle.length >= mostIdleWorkers) worker.terminate();
        else this.idle.push(worker);
        resolve(reply);
      };
      signal?.addEventListener("abort", giveUp);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        "news" in data ? onNews(data.news) : end(data);
      worker.onerror = () => end({ error: "The solver could not start.", isSpent: true });
      worker.postMessage(message);
    });
  }
}
