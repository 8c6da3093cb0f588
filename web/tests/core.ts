import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

/** Sends requests straight to the built worker, and gives each reply's record and milliseconds. */
export async function askWorker(page, requests) {
  const file = readdirSync("dist/assets").find((name) => name.startsWith("worker"));
  await page.goto("./licences.txt");
  return page.evaluate(
    async ([url, all]) => {
      const worker = new Worker(url, { type: "module" });
      const replies = [];
      for (const request of all) {
        const start = performance.now();
        worker.postMessage({ op: "solve", ...request });
        const reply = await new Promise(
          (resolve) => (worker.onmessage = ({ data }) => data.reply && resolve(data.reply)),
        );
        replies.push({ record: reply.record ?? reply, milliseconds: performance.now() - start });
      }
      return replies;
    },
    [`assets/${file}`, requests],
  );
}

/** The native command's record for the same request. */
export function askNative({ question, text, max, tolls, diagonal, count }) {
  const flags = [
    max && `--max=${max}`,
    tolls && `--toll=${tolls}`,
    diagonal && "--diagonal",
    count && "--count",
  ].filter(Boolean);
  const output = execFileSync(
    "../build/bin/mansuba",
    [question, "-", "--json", "--jobs=1", ...flags],
    { input: text, stdio: "pipe" },
  );
  const record = JSON.parse(output.toString());
  for (const field of ["record", "file", "line", "warnings"]) Reflect.deleteProperty(record, field);
  return record;
}
