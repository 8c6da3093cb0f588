// Prints the page's solver beside the native one. It is a benchmark, so it asserts no time.
import { expect, test } from "@playwright/test";
import { borrowSolver, solveNatively } from "../tests/core";

function walkRequest() {
  const kinds = "ABCDEFGHIJLMNOPRSTUVWXYZ0123";
  let state = 1;
  const kind = () => kinds[(state = (state * 48271) % 2147483647) % kinds.length];
  const rows = Array.from({ length: 60 }, () => Array.from({ length: 60 }, kind).join(""));
  const tolls = Object.fromEntries([...kinds].map((letter) => [letter, "1"]));
  return { question: "walk", text: `K${rows.join("\n").slice(1, -1)}Q`, tolls };
}

const works = {
  "No mate in 6 in Kiwipete": {
    question: "mate",
    text: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
    max: "6",
  },
  "Walk, 60 x 60, 28 kinds": walkRequest(),
  "Stars, 4 movers, 10 stars": {
    question: "tour",
    text: "8/8/8/8/8/8/8/RN2K1N1 rules stars; targets a8 c7 e8 h7 g5 d5 b6 f3 h1 b4;",
  },
};

test("speed", async ({ page }) => {
  test.setTimeout(600_000);
  const median = (times) => times.sort((a, b) => a - b)[1];
  const solve = await borrowSolver(page);
  for (const [name, request] of Object.entries(works)) {
    const replies = [await solve(request), await solve(request), await solve(request)];
    const native = replies.map(({ gist }) => {
      const start = performance.now();
      expect(solveNatively(request)).toEqual(gist);
      return performance.now() - start;
    });
    const [ours, theirs] = [median(replies.map((reply) => reply.milliseconds)), median(native)];
    console.log(
      `| ${name} | ${ours.toFixed(0)} ms | native ${theirs.toFixed(0)} ms | ${(ours / theirs).toFixed(1)}x as long |`,
    );
  }
});
