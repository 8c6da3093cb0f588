import { execFileSync } from "node:child_process";
import { expect, test } from "./user";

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

test("helpmates and routes go to their own tabs", async ({ user }) => {
  await user.visit();
  await compose(user, "helpmate", { Puzzles: "1" });
  await user.sees("notice", /Composed 1 puzzle/);
  await user.solve("Sound");
  await compose(user, "stars", { Moves: "3", Puzzles: "2", "Board size": "5" });
  await expect(user.field("Columns")).toHaveValue("5");
  await user.solve("3 moves");
});

test("Stop keeps the puzzles made so far", async ({ page, user }) => {
  await user.visit();
  await compose(user, "mate", { Moves: "3", Puzzles: "120", Seed: "1" });
  await expect(page.getByRole("dialog")).toContainText(/[1-9]\d* made so far/);
  await user.press("Stop");
  await user.sees("heading", "Seed 1, no. 1");
});

test("a worksheet names the puzzles that it leaves out", async ({ page, user }) => {
  await user.visit();
  await user.press("Add");
  await user.press("Previous puzzle");
  await user.field("The whole list (2 puzzles)").check();
  await user.press("Worksheet");
  await expect(page.getByRole("dialog")).toContainText("no solution was found: number 2.");
});
