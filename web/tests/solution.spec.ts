// The solution is shown whole, as the command prints it.
import { execFileSync, spawnSync } from "node:child_process";
import { expect, helpmate, morphy, test } from "./user";

const duals = "8/8/8/8/8/5K1p/4Q2P/7k #2";
const threats = "8/8/8/4QR2/1p6/4K3/5p2/3Bk3";
const parts = (user) => user.at("outcome").locator(".part");

/** What the command prints after the diagram and its caption. */
function printedPlay(problem, ...flags) {
  const { stdout } = spawnSync("../build/bin/mansuba", ["solve", problem, ...flags]);
  return stdout
    .toString()
    .split(/\(\d+\+\d+\).*\n/)[1]
    .trim();
}

for (const problem of [
  duals,
  `${morphy} #2`,
  "8/1B6/8/8/8/2K5/R7/2k5 #3",
  helpmate.replace("h#2", "h#3"),
]) {
  test(`${problem} is shown and copied as the command prints it`, async ({ user }) => {
    await user.visit();
    await user.field("Tries").check();
    await user.paste(problem);
    await user.field("Set play").check();
    await user.solve(/Sound|Cooked|Short/);
    const play = printedPlay(problem, "--tries", "--set-play");
    expect(await user.copied("Copy solution")).toContain(play);
    const rows = play.split("\n").map((row) => row.trim());
    expect(await user.at("outcome").locator(".play p").allTextContents()).toEqual(
      rows.slice(0, 300),
    );
    const hidden = await user.at("outcome").evaluate((box) => box.scrollHeight - box.clientHeight);
    expect(hidden).toBe(0);
  });
}

test("a shortest mate has its duals too", async ({ user }) => {
  await user.visit();
  await user.paste(duals.replace("#2", "w - -"));
  await user.solve(/^Mate in [12]/);
  const flags = ["mate", duals, "--tree"];
  const printed = execFileSync("../build/bin/mansuba", flags).toString();
  expect(await user.copied("Copy solution")).toContain(
    printed.slice(printed.search(/^1\./m)).trim(),
  );
});

test("every move, be it a threat, a try or set play, is shown on the board", async ({ user }) => {
  await user.visit();
  await user.paste(`${threats} stip "#2*"; options "Try";`);
  await user.solve(/Sound|Cooked|Short/);
  await user.sees("outcome", /threat/);
  const moves = await user.at("outcome").locator(".move").all();
  expect(moves.length).toBeGreaterThan(10);
  for (const move of moves.slice(0, 60)) {
    await move.click();
    await expect(move).toHaveAttribute("aria-pressed", "true");
    await expect(user.at("message")).toContainText(await move.innerText());
    await expect(user.at("message")).toHaveClass("caption");
  }
});

test("each half of a duplex has its verdict and its solution", async ({ user }) => {
  await user.visit("Problem");
  await user.field("Duplex").check();
  await user.solve(/2 parts/);
  await expect(parts(user)).toHaveText([/^diagramSound.*g8=Q#/, /^duplexSound.*Qa8#/]);
  await user.follow("Qa8#");
  await user.sees("message", /^duplex: After 2/);
});

test("each part has its own progress, and keeps it when cancelled", async ({ user }) => {
  await user.visit("Problem");
  await user
    .field("Twins, one a line")
    .fill("b) stipulation s#30 add white Qa1 Rb1 add black Ra5 Bh4\nc) remove h2");
  await user.solve("Searching…");
  await expect(parts(user)).toHaveText([/Sound/, /Searching….*no solution in fewer/, /Waiting$/]);
  await user.press("Cancel");
  await expect(parts(user)).toHaveText([
    /Sound/,
    /Cancelled.*no solution in fewer/,
    /Not searched$/,
  ]);
  await expect(parts(user).first()).not.toContainText("fewer");
});

test("what makes a problem unsound comes first", async ({ user }) => {
  const rows = user.at("outcome").locator(".play p");
  await user.visit();
  await user.paste(helpmate.replace("h#2", "h#4"));
  await user.solve("Short");
  await expect(rows.nth(1)).toHaveText(/\(short\)$/);
  await user.paste("k7/8/K7/8/8/8/8/7R #2*");
  await user.solve("Short");
  await expect(rows.nth(1)).toHaveText("1.Rh8#!");
  await user.paste("8/3P4/pn6/k7/p7/8/1p1K4/8 h#2\n1.b1=R d8=S 2.Rb5 Sc6#");
  await user.solve("Cooked");
  await expect(rows.nth(1)).toHaveText("1.Nc8 dxc8=Q 2.b1=B Qc5#");
  await user.paste(`${helpmate} b) -wPg7`);
  await user.solve("Unsolvable in 1 of 2 parts");
  await user.sees("unsound", "Unsolvable: b) -wPg7.");
});

test("one unsupported problem does not block a pasted file", async ({ user }) => {
  await user.visit();
  await user.paste(`${morphy} stip "#2";\n${morphy} stip "#2 Sentinelles";\n${morphy} stip "h#3";`);
  await user.sees("place", "1 of 2");
  await user.sees("source", /Left out.*Line 2: .*Sentinelles/);
  await user.solve("Sound");
});

test("the twins that are displayed can be typed", async ({ user }) => {
  await user.visit("Problem");
  const twins = user.field("Twins, one a line");
  await twins.fill(
    "move c7 c6\ncontinued add black Sa2 remove h2\nexchange g7 h2\nrotate 180\nstipulation h=1",
  );
  await user.solve(/6 parts/);
  const names = await parts(user).locator(".row > button").allInnerTexts();
  const shown = await parts(user).allInnerTexts();
  await twins.fill(names.join("\n"));
  await user.solve(/6 parts/);
  expect(await parts(user).allInnerTexts()).toEqual(shown);
  await twins.fill("b) duplex wKc7-->c6");
  await user.solve(/4 parts/);
});

test("Defence 2 is honoured", async ({ user }) => {
  const problem = `BeginProblem Option Defence 2 Stipulation #2 Forsyth ${threats} EndProblem`;
  await user.visit();
  await user.paste(problem);
  await expect(user.field("Refutations")).toHaveValue("2");
  await user.solve(/Sound|Cooked|Short/);
  await user.sees("outcome", /but 1\.\.\.\S+!, \S+!/);
  expect(await user.copied("Copy link")).toContain("#v=3&");
  await user.reload();
  await user.hasText(/options "Defence 2";/);
});

test("Black may have White's role, and a long problem may stop at one key", async ({ user }) => {
  await user.visit();
  await user.paste('r7/8/8/8/8/1p6/PP6/KBk5 b - - stip "#2";');
  await expect(user.field("To move")).toHaveValue("b");
  await user.solve("Sound");
  await user.field("Stop at any key").check();
  await user.solve("Solved");
  await user.follow("Rxa2#");
  await user.sees("message", /Rxa2#/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("the board and the move being followed are in view together", async ({ page, user }) => {
    await user.visit();
    await user.field("Tries").check();
    await user.paste(`${morphy} #2*`);
    await user.solve("Sound");
    const moves = user.at("outcome").locator(".move");
    for (const move of [moves.last(), moves.first(), moves.nth(9)]) {
      await move.evaluate((button) => button.scrollIntoView({ block: "center" }));
      await move.tap();
      await expect(user.at("follower")).toContainText(await move.innerText());
      await expect(user.at("follower").locator("svg")).toBeInViewport({ ratio: 1 });
      await expect(move).toBeInViewport({ ratio: 1 });
      const [board, box] = [await user.at("follower").boundingBox(), await move.boundingBox()];
      expect(box.y).toBeGreaterThan(board.y + board.height);
    }
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/follower.png` });
    await user.press("Leave line");
    await expect(user.at("follower")).toHaveCount(0);
  });
});
