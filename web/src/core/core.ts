/** Runs each request in a worker of its own, so that any can be ended. */

import wasmUrl from "../../generated/core.wasm?url";
import wholeUrl from "../../generated/whole.wasm?url";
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

/** One of the two builds of the core, and its workers that are free. */
interface Build {
  module: WebAssembly.Module;
  Worker: new () => Worker;
  idle: Worker[];
}

type Reply = Exclude<FromWorker, { news: unknown }>;

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error("The solver could not be fetched. Reload the page.");
  return WebAssembly.compile(await response.arrayBuffer()).catch(() => {
    throw new Error("This browser cannot run the solver. It needs one from 2023 or later.");
  });
}

async function loadWhole(): Promise<Build> {
  const [module, loaded] = await Promise.all([
    compile(wholeUrl),
    import("./whole-worker?worker&inline").catch(() => {
      throw new Error("The solver could not be fetched. Reload the page.");
    }),
  ]);
  return { module, Worker: loaded.default, idle: [] };
}

export class Core {
  /** The lean one, until a request has needed the whole. */
  private build: Promise<Build> = compile(wasmUrl).then((module) => ({
    module,
    Worker: CoreWorker,
    idle: [],
  }));
  private whole?: Promise<Build>;

  /** Rejects with a sentence for the user, or with the signal's reason. */
  async ask<Name extends keyof Operations>(
    operation: Name,
    request: Operations[Name][0],
    { signal, seconds, onNews }: Asking<Operations[Name][2]> = {},
  ): Promise<Operations[Name][1]> {
    const askOf = (build: Build): Promise<Reply> => {
      signal?.throwIfAborted();
      const tell = (news: unknown): unknown =>
        signal?.aborted || onNews?.(news as Operations[Name][2]);
      return this.exchange(build, { ...request, operation, seconds }, tell, signal);
    };
    let reply = await askOf(await this.build);
    if (reply.needsWhole) reply = await askOf(await this.changeToWhole());
    signal?.throwIfAborted();
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.result as Operations[Name][1];
  }

  /** If that fails, the lean core stays, and the next request that needs more tries again. */
  private async changeToWhole(): Promise<Build> {
    const whole = await (this.whole ??= loadWhole()).catch((error: unknown) => {
      this.whole = undefined;
      throw error;
    });
    const before = await this.build;
    if (before !== whole) for (const worker of before.idle.splice(0)) worker.terminate();
    this.build = Promise.resolve(whole);
    return whole;
  }

  private exchange(
    { module, Worker, idle }: Build,
    request: ToWorker["request"],
    onNews: (news: unknown) => void,
    signal?: AbortSignal,
  ): Promise<Reply> {
    const worker = idle.pop() ?? new Worker();
    return new Promise((resolve) => {
      let timer: number | undefined;
      const giveUp = (): void => {
        timer = setTimeout(() => end({ isSpent: true }), graceMilliseconds);
      };
      const end = (reply: Reply): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        worker.onmessage = worker.onerror = null;
        if (reply.isSpent || idle.length >= mostIdleWorkers) worker.terminate();
        else idle.push(worker);
        resolve(reply);
      };
      signal?.addEventListener("abort", giveUp);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        "news" in data ? onNews(data.news) : end(data);
      worker.onerror = () => end({ error: "The solver could not start.", isSpent: true });
      worker.postMessage({ module, request });
    });
  }
}
