/** Passes requests to the WebAssembly build. */

import createCore from "../generated/core.js";
import wasmUrl from "../generated/core.wasm?url";
import type { WorkerMessage } from "./core";

function send(message: WorkerMessage): void {
  postMessage(message);
}

const loading = createCore({
  locateFile: () => wasmUrl,
  onProgress: (lowerBound, nodes) => send({ progress: { lowerBound, nodes } }),
});

async function answer(request: unknown): Promise<unknown> {
  const core = await loading;
  const json = JSON.stringify(request);
  const size = core.lengthBytesUTF8(json) + 1;
  const question = core._malloc(size);
  core.stringToUTF8(json, question, size);
  const reply = core._answer(question);
  const text = core.UTF8ToString(reply);
  core._free(question);
  core._free(reply);
  return JSON.parse(text);
}

onmessage = async ({ data }: MessageEvent<unknown>) => {
  send({ reply: await answer(data).catch((cause) => ({ error: `the solver failed: ${cause}` })) });
};
