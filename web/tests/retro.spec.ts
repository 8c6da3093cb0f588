// Proof games, illegal positions and studies.
import { expect, test } from "./user";

const orban = "rnbqkbnr/pp3ppp/2p1p3/8/4P3/8/PPPP1PPP/RNBQK1NR";

test("a proof game is solved and stepped through", async ({ user }) => {
  await user.visit();
  await user.paste(`${orban} PG 4.0`);
  await user.solve("Sound");
  await user.follow("Bb5");
  await user.sees("message", /After 2\.Bb5/);
  for (let ply = 0; ply < 3; ply++) await user.press("Previous move");
  await user.sees("message", /The opening position/);
});

test("an illegal position is named, and a convention too", async ({ user }) => {
  await user.visit();
  await user.paste("6k1/R7/6K1/8/8/7P/6PP/8 #1");
  await user.solve("Illegal position");
  await user.sees("summary", /pawn on h3/);
  await user.paste("kbN5/n1p5/B1N5/PpK5/8/8/8/8 #2");
  await user.solve("Sound");
  await user.sees("summary", /may take en passant/);
  await user.follow("axb6");
  await user.sees("message", /After 1\.axb6/);
});

test("a study shows its other moves", async ({ user }) => {
  await user.visit();
  await user.paste("8/8/8/8/8/k7/7P/7K +");
  await user.solve("Cooked");
  await user.follow("h3");
  await user.sees("message", /After 1\.h3/);
  await user.paste("8/8/8/8/8/k7/7P/7K b +");
  await user.solve("Sound");
});

test("the whole core is fetched only when it is needed", async ({ browser, baseURL }) => {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(baseURL);
  await expect(page.locator(".move").first()).toBeVisible();
  expect(fetched.filter((url) => url.includes("whole"))).toEqual([]);
});
