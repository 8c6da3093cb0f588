import { endless, test, twoRooks } from "./user";

async function cancelAndSolve(user) {
  for (let round = 0; round < 4; round++) {
    await user.paste(endless);
    await user.solve("Searching…");
    await user.sees("summary", /no mate in/);
    await user.press("Cancel");
  }
  await user.paste(twoRooks);
  await user.solve("Mate in 1, 2 keys");
}

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the loaded page works offline, also after Cancel", async ({ context, user }) => {
    await user.visit();
    await context.route("http://**", (route) => route.abort());
    await cancelAndSolve(user);
  });
});

test("the page reloads when its host has gone", async ({ page, user }) => {
  const { preview } = await import("vite");
  const host = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
  await page.goto(host.resolvedUrls.local[0]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.close();
  await user.reload();
  await cancelAndSolve(user);
});

test("the page reloads when its host answers with an error", async ({ page, user }) => {
  const { preview } = await import("vite");
  const host = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
  await page.goto(host.resolvedUrls.local[0]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.httpServer
    .removeAllListeners("request")
    .on("request", (_, reply) => reply.writeHead(503).end());
  await user.reload();
  await user.sees("verdict", "Mate in 2");
  await host.close();
});
