// Themes, and the repair of an unsound problem.
import { expect, test } from "./user";

test("an answer names its themes and their moves", async ({ user }) => {
  await user.visit();
  await user.paste("8/4p2K/3P4/5kP1/2R1Np2/1B3Q2/8/8 #2");
  await user.solve("Sound");
  await user.page.getByText(/^Themes: .*pickaninny/).click();
  await expect(user.page.getByText(/1\.Nf6 exd6 2\.Qd5#; 1\.Nf6 e5/).first()).toBeVisible();
});

test("a list is filtered by theme", async ({ user }) => {
  await user.visit();
  await user.open(
    "mates.epd",
    `6k1/5ppp/8/8/8/8/8/R5K1 w - - id "rook";\n6rk/6pp/8/6N1/8/8/8/6K1 w - - id "knight";\n`,
  );
  await user.sees("notice", /Opened/);
  await user.press("Solve all");
  await user.sees("tally", /2 of 2/);
  await user.field("Theme").selectOption("smothered-mate");
  await expect(user.at("list").locator("li")).toHaveText([/^2knight/]);
  await user.press("Copy to a new set");
  await user.hasText(/^6rk.*knight/);
  await expect(user.at("list")).toContainText("1 puzzle");
});

test("a cooked problem offers its repairs, and a click adopts one", async ({ user }) => {
  await user.visit();
  await user.paste('k7/8/1K6/8/8/8/8/6RR stip "#1"; bm Rh8;');
  await user.solve("Cooked");
  await user.press("Find repairs");
  await user.press("remove g1: 1.Rh8#");
  await user.sees("verdict", "Sound");
  await user.hasText(/^k7\/8\/1K6\/8\/8\/8\/8\/7R stip "#1";/);
  await expect(user.button("Find repairs")).toBeHidden();
  await user.press("Undo");
  await user.sees("verdict", "Cooked");
});
