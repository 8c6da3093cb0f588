/** Passes requests to the WebAssembly build. */

import type { CoreModule, CreateCore } from "../../generated/core.js";
import type { FromWorker, ToWorker } from "./protocol";

export type YamlParser = (text: string, deepest: number, most: number, each: number) => string;

/** WebAssembly never gives memory back. */
const mostKeptBytes = 128 << 20;

function send(message: FromWorker): void {
  postMessage(message);
}

function start(
  module: WebAssembly.Module,
  createCore: CreateCore,
  parseYaml?: YamlParser,
): Promise<CoreModule> {
  return new Promise((resolve, reject) => {
    createCore({
      locateFile: (name) => name,
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
      onNews: (json) => send({ news: JSON.parse(json) }),
      parseYaml,
    }).then(resolve, reject);
  });
}

function copyIn(core: CoreModule, text: string): [address: number, size: number] {
  const bytes = new TextEncoder().encode(text);
  const address = core._malloc(bytes.length + 1);
  if (address === 0) throw new RangeError("out of memory");
  core.HEAPU8.set(bytes, address);
  return [address, bytes.length];
}

function answer(core: CoreModule, { text = "", ...request }: ToWorker["request"]): FromWorker {
  const json = copyIn(core, JSON.stringify(request));
  const bytes = copyIn(core, text);
  const reply = core._answer(...json, ...bytes);
  if (reply === 0) throw new RangeError("out of memory");
  const parsed = JSON.parse(core.UTF8ToString(reply)) as object;
  for (const address of [json[0], bytes[0], reply]) core._free(address);
  return { ...parsed, isSpent: core.HEAPU8.length > mostKeptBytes };
}

export function serve(createCore: CreateCore, parseYaml?: YamlParser): void {
  let started: Promise<CoreModule> | undefined;
  onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    try {
      send(answer(await (started ??= start(data.module, createCore, parseYaml)), data.request));
    } catch (thrown) {
      const error = "The solver stopped, most likely for lack of memory.";
      send({ error, isSpent: true, needsWhole: thrown === "whole" });
    }
  };
}
