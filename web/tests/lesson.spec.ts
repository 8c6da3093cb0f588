import { execFileSync } from "node:child_process";
import { expect, morphy, test, twoRooks } from "./user";

async function compose(user, kind, fields) {
  await user.press("Compose");
  await user.field("Kind").selectOption(kind);
  for (const [label, value] of Object.entries(fields)) await user.field(label).fill(value);
  await user.press("Make puzzles");
}

test("the page composes what the command does, and prints it with a key", async ({
  page,
  user,
}) => {
  const flags = ["compose", "mate", "--moves=2", "--count=3", "--seed=7"];
  const lines = execFileSync("../build/bin/mansuba", flags).toString().trim().split("\n");
  await user.visit("Walk");
  await compose(user, "mate", { Moves: "2", Puzzles: "3", Seed: "7" });
  await user.sees("place", "1 of 3");
  await user.hasText(new RegExp(`^${lines[0].split(" ")[0]} `));
  await user.press("Solve all");
  await user.sees("tally", "3 of 3: 3 sound.");
  await user.field("The whole list (3 puzzles)").check();
  await user.press("Worksheet");
  await user.field("Heading").fill("Week 3");
  const preview = page.frameLocator("iframe").locator("body");
  await expect(preview).toContainText("Week 3");
  await expect(preview.locator("svg")).toHaveCount(3);
  await expect(preview).not.toContainText("#");
  await page.evaluate(() => {
    const { contentWindow } = document.querySelector("iframe");
    contentWindow.addEventListener("beforeprint", () => (document.title = "printed"));
  });
  await user.press("Print");
  await expect(page).toHaveTitle("printed");
  await user.field("Answer key").check();
  const key = await user.downloaded("Download");
  for (const line of lines) expect(key).toContain(`1.${/bm (\S+);/.exec(line)[1]}`);
});

test("helpmates and routes go to their tabs", async ({ user }) => {
  await user.visit();
  await compose(user, "helpmate", { Puzzles: "1" });
  await user.sees("notice", /Composed 1 puzzle/);
  await user.solve("Sound");
  await compose(user, "stars", { Moves: "3", Puzzles: "2", "Board size": "5" });
  await expect(user.field("Columns")).toHaveValue("5");
  await user.solve("3 moves");
});

for (const [name, stop] of Object.entries({
  Stop: (user) => user.press("Stop"),
  Escape: (user) => user.page.keyboard.press("Escape"),
})) {
  test(`${name} keeps the puzzles made so far`, async ({ page, user }) => {
    await user.visit();
    await user.press("Compose");
    for (const [label, value] of Object.entries({ Moves: "3", Puzzles: "120", Seed: "1" }))
      await user.field(label).fill(value);
    await page.keyboard.press("Escape");
    await user.press("Compose");
    await user.doubleTap("Make puzzles");
    await expect(page.getByRole("dialog")).toContainText(/[1-9]\d* made so far/);
    await stop(user);
    await user.sees("heading", "Seed 1, no. 1");
  });
}

async function openFlawedSet(user) {
  await user.visit();
  await user.open(
    "set.epd",
    `${morphy} id "Good";
8/8/8/8/8/8/8/8 w - - id "Forgotten";
k7/8/8/8/8/8/8/R6K w - - id "In check";
${twoRooks} stip "#1"; id "Two ways";
8/8/8/4k3/8/8/8/KQ6 w - - id "Long";
8/2K3P1/4k3/8/8/8/7p/8 stip "h#2"; twins "mirror a1<-->h1"; id "Twins";`,
  );
  await user.field("The whole list (6 puzzles)").check();
}

const flaws = [
  /^2. Forgotten, left out: Blank/,
  /^3. In check, left out: Illegal.*in check/,
  /^4. Two ways: Cooked. 2 keys/,
  /^5. Long, left out: Longer than its limit.*The shortest takes \d+ moves/,
];

test("a play link says what it holds, and names what is wrong", async ({
  user,
  stranger: pupil,
}) => {
  await openFlawedSet(user);
  await user.press("Play link");
  await user.sees("holds", /^The link holds 4 puzzles/);
  await expect(user.at("flaws").getByRole("listitem")).toHaveText(flaws);
  await user.field("Leave them all out").check();
  await user.sees("holds", /^The link holds 3 puzzles/);
  await pupil.signIn(await user.copied("Copy play link"), "A");
  await pupil.sees("result", /0 of 3 solved/);
  await user.press("Play link");
  await user.press("Show number 5");
  await user.sees("heading", "Long");
});

test("so does a worksheet", async ({ page, user }) => {
  await openFlawedSet(user);
  await user.press("Worksheet");
  await user.sees("holds", /^The sheet holds 4 puzzles/);
  await expect(user.at("flaws").getByRole("listitem")).toHaveText(flaws);
  // The twin is only a mirror image.
  await expect(page.getByText(/^It leaves out 1 repeat/)).toBeVisible();
  await expect(page.frameLocator("iframe").locator("figure")).toHaveCount(3);
});

test("puzzles that cannot be played do not keep a set from being finished", async ({ user }) => {
  await openFlawedSet(user);
  await user.press("Play");
  const rows = user.at("list").getByRole("button");
  for (const [at, reason] of [
    [1, /no king/],
    [2, /check/],
    [4, /no mate within its limit of 5 moves/],
  ]) {
    await rows.nth(at).click();
    await user.sees("message", reason);
    await expect(rows.nth(at)).toContainText("does not count");
  }
  await user.sees("result", /0 of 4 solved/);
  await user.press("Leave");
  await expect(user.field("The whole list (6 puzzles)")).toBeChecked();
});

test("sheets and play state the rights that a diagram does not show", async ({ page, user }) => {
  await user.visit();
  for (const [text, right] of [
    ["8/8/1R6/k1pP3R/8/1K6/8/6B1 w - c6", "White may take en passant on c6."],
    ["8/Q7/8/8/8/8/8/2k1K2R w K -", "White may castle."],
    ['r3k3/8/4K3/8/8/8/8/7R w - - stip "#1";', "Black may not castle."],
  ]) {
    await user.paste(text);
    await user.press("Worksheet");
    await expect(page.frameLocator("iframe").locator("figcaption")).toContainText(right);
    await user.press("Close");
    await user.press("Play");
    await expect(user.at("task")).toContainText(right);
    await user.press("Leave");
  }
});

test("the key never gets the sheet's file name", async ({ user }) => {
  await user.visit();
  await user.press("Worksheet");
  await user.field("Heading").fill("A very long heading ".repeat(9));
  const sheet = await user.download("Download");
  await user.field("Answer key").check();
  expect((await user.download("Download")).name).toBe(sheet.name.replace(".html", ".key.html"));
});

test("twins that cannot be played are named, and reach no pupil", async ({ user, stranger }) => {
  await user.visit();
  await user.paste(
    'kbK5/pp6/1P6/8/8/8/8/R7 stip "#2"; twins "move a1 h1" "rotate 90" "mirror a1<-->h1";',
  );
  await user.solve("Unsound in 2 of 4 parts");
  const pgn = await user.downloaded("Save PGN");
  await user.sees("notice", /number 1 \(part 3\)\./);
  await user.press("Play link");
  await user.sees("holds", /^The link holds 2 puzzles/);
  await user.sees("flaws", /Unsolvable in b\).*left out.*Invalid in c\).*left out/);
  await stranger.signIn(await user.copied("Copy play link"), "A");
  await stranger.sees("result", /0 of 2 solved/);
  await stranger.at("list").getByRole("button").last().click();
  await stranger.move("h1h6");
  await stranger.sees("message", /Right/);
  await user.open("parts.pgn", pgn);
  await user.sees("heading", /a\) diagram$/);
});
