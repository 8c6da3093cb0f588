// Work is never lost.
import { endless, expect, test, twoRooks } from "./user";

test("Undo, Redo and Ctrl+Z take back every kind of change", async ({ page, user }) => {
  await user.visit();
  const example = await user.at("text").inputValue();
  await expect(user.button("Undo")).toBeDisabled();
  await user.press("Clear");
  await user.hasText("8/8/8/8/8/8/8/8 w - -");
  await user.press("Undo");
  await user.hasText(example);
  await user.sees("verdict", "Mate in 2");
  await user.press("Redo");
  await user.sees("message", "White has no king.");
  await page.keyboard.press("Control+z");
  await user.move("a1b6");
  await user.field("Title").press("End");
  await user.field("Title").pressSequentially(", or not");
  await user.hasText(/^kbK5\/pp6\/1R6.*Morphy, or not/);
  await page.keyboard.press("Control+z");
  await expect(user.field("Title")).toHaveValue("Attributed to Paul Morphy");
  await page.keyboard.press("Control+z");
  await user.hasText(example);
  await page.keyboard.press("Control+Shift+z");
  await user.hasText(/1R6/);
});

test("a board that shrinks and grows again gets its men and stars back", async ({ user }) => {
  await user.visit("Tour");
  const example = await user.at("text").inputValue();
  for (const side of ["Columns", "Rows"]) await user.field(side).fill("5");
  await user.press("Crop");
  await user.hasText(/^2np1\/5\/5\/2b2\/5 .*targets c5;/);
  for (const side of ["Columns", "Rows"]) await user.field(side).fill("8");
  await user.hasText(example);
});

test("each tab's puzzle and history outlast a reload, Back and a new visit", async ({
  page,
  user,
}) => {
  const tabs = ["Mate", "Walk", "Tour"];
  await user.visit();
  for (const tab of tabs) {
    await user.press(tab);
    await user.field("Title").fill(`My ${tab}`);
  }
  await user.reload();
  for (const tab of ["Tour", "Walk"]) {
    await user.sees("heading", `My ${tab}`);
    await page.goBack();
  }
  await user.sees("heading", "My Mate");
  await page.goto("./licences.txt");
  await page.goto("./");
  for (const tab of tabs) {
    await user.press(tab);
    await user.sees("heading", `My ${tab}`);
  }
  await user.press("Undo");
  await user.sees("heading", "The traveling queen");
});

test("a file's other puzzles stay through a rule, a tab, a square and a text", async ({ user }) => {
  await user.visit();
  await user.open("mates.epd");
  await user.press("Next puzzle");
  await user.field("Mate within").fill("4");
  await user.press("Walk");
  await user.press("Mate");
  await user.move("c6d6");
  await user.reload();
  await user.sees("place", "2 of 4");
  await user.hasText('8/k1P5/3K4/8/8/8/8/8 w - - within 4; id "Underpromotion";');
  await user.paste(twoRooks);
  await user.press("Next puzzle");
  await user.sees("heading", "Cooked: either rook mates");
  await user.press("Undo");
  await user.sees("place", "2 of 4");
  await user.sees("heading", "Underpromotion");
});

test("text with a mistake stays, with its message, until it is mended", async ({ user }) => {
  const slip = "k7/8/K7/8/8/8/8/6RRR w - -";
  await user.visit();
  await user.paste(slip);
  await user.field("Stop at any key").check();
  await user.move("a1a2");
  await user.reload();
  await user.hasText(slip);
  await user.sees("fault-text", /rank/);
  await user.press("Solve");
  await expect(user.at("text")).toBeFocused();
  await user.press("Discard text");
  await user.hasText(/^kbK5.*R7\/8 w/);
  await user.press("Undo");
  await user.hasText(slip);
  await user.paste(twoRooks);
  await user.solve("Mate in 1");
});

test("a title, a flip or a tab drops neither the answer nor the search", async ({ user }) => {
  await user.visit();
  await user.field("Title").fill("Mine");
  await user.press("Mate");
  await user.press("Flip");
  await user.sees("verdict", "Mate in 2");
  await user.paste(endless);
  await user.solve("Searching…");
  await user.field("Title").fill("Long");
  for (const tab of ["Mate", "Walk", "Mate"]) await user.press(tab);
  const before = parseFloat(await user.at("clock").innerText());
  await expect
    .poll(async () => parseFloat(await user.at("clock").innerText()))
    .toBeGreaterThan(before);
  await user.sees("verdict", "Searching…");
});

test.describe("a slow reload", () => {
  test.use({ serviceWorkers: "block" });

  test("does not open the address that the last edit outdated", async ({ page, user }) => {
    await user.visit();
    await page.route(page.url().split("#")[0], async (route) => {
      await new Promise((resume) => setTimeout(resume, 1000));
      await route.continue();
    });
    const loaded = page.waitForEvent("load");
    await user.button("Clear").evaluate((button) => {
      button.click();
      setTimeout(() => location.reload(), 100);
    });
    await loaded;
    await user.settle();
    await user.hasText(/^8\/8\/8/);
    await expect(user.at("place")).toHaveCount(0);
  });
});

test("only the editor edits", async ({ page, user }) => {
  await user.visit();
  await user.press("Next move");
  await user.move("b6b5");
  await user.drag("c8", "h1");
  await page.keyboard.press("q");
  await user.sees("notice", /Choose Edit/);
  await expect(user.button("Undo")).toBeDisabled();
  await user.press("Edit");
  await user.move("a1a2");
  await user.hasText(/R7\/8 w/);
});

test("a double click on Solve neither cancels the search nor drops its answer", async ({
  user,
}) => {
  await user.visit();
  await user.paste(endless);
  await user.doubleTap("Solve");
  await user.sees("summary", /no mate in/);
  await user.press("Add");
  await user.paste(twoRooks);
  await user.solve("Mate in 1, 2 keys");
  await user.press("Previous puzzle");
  await user.sees("verdict", "Searching…");
});

test("a set is deleted only after a question, which a double tap does not answer", async ({
  page,
  user,
}) => {
  await user.visit();
  await user.field("Title").fill("Mine");
  await user.open("mates.epd");
  await user.sees("notice", /Opened/);
  await user.doubleTap("Delete set");
  await page.keyboard.press("Escape");
  await user.sets().toHaveCount(2);
  await user.confirm("Delete set", "Delete it");
  await user.reload();
  await user.sets().toHaveText(["Mine (1)"]);
});
