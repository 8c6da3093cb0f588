// The states of the page, each as the steps that lead to it.
import { endless, expect, twoRooks } from "./user";

const twins = "white Kc7 Pg7 black Ke6 Ph2 h#2 b) move e6 e5 c) remove h2";

async function play(user, tab, text?) {
  await user.visit(tab);
  if (text) await user.paste(text);
  await user.press("Play");
  await user.sees("message", "Your move.");
}

export const states = {
  mate: (user) => user.visit(),
  async problem(user) {
    await user.visit();
    await user.field("Stipulation").fill("#2");
    for (const flag of ["Tries", "Set play"]) await user.field(flag).check();
    await user.solve("Sound");
  },
  async "long-mate"(user) {
    await user.visit();
    await user.paste("8/8/8/4k3/8/8/8/KQ6 w - - within 12;");
    await user.solve(/^Mate in/);
    await user.sees("defences", /Defences to/);
  },
  walk: (user) => user.visit("Walk"),
  tour: (user) => user.visit("Tour"),
  async stepping(user) {
    await user.visit();
    await user.follow("Bf4");
    await user.sees("message", "After 1…Bf4");
  },
  async cooked(user) {
    await user.visit();
    await user.paste(twoRooks);
    await user.solve("Mate in 1, 2 keys");
    await user.click("g1");
  },
  async twins(user) {
    await user.visit("Problem");
    await user.paste(twins);
    await user.solve(/parts/);
  },
  async faults(user) {
    await user.visit("Walk");
    await user.field("Toll of A").fill("x");
    await user.field("Rows").fill("0");
    await user.paste("K?Q");
    await user.open("photo.png", "\x89PNG\r\n\x1a\n\0\0");
    await user.sees("notice", /not opened/);
  },
  async searching(user) {
    await user.visit();
    await user.paste(endless);
    await user.solve("Searching…");
    await user.sees("summary", /no mate in/);
  },
  async list(user) {
    await user.visit();
    await user.open("mates.epd");
    await user.press("Dismiss");
    await user.press("Solve all");
    await user.sees("tally", /^(\d+) of \1:/);
  },
  async composing(user) {
    await user.visit();
    await user.press("Compose");
    await user.field("Men").fill("KNvK");
    await user.press("Make puzzles");
    await expect(user.page.getByRole("dialog")).toContainText("cannot mate");
  },
  async worksheet(user) {
    await user.visit();
    await user.press("Worksheet");
    await expect(user.button("Print")).toBeEnabled();
  },
  async "play-link"(user) {
    await user.visit();
    await user.open("mates.epd");
    await expect(user.button("1 of 4")).toBeVisible();
    await user.press("Add");
    await user.field("The whole list (5 puzzles)").check();
    await user.press("Play link");
    await user.sees("holds", /holds/);
  },
  async deleting(user) {
    await user.visit();
    await user.press("Delete set");
    await expect(user.button("Delete it")).toBeEnabled();
  },
  async "signing-in"(user) {
    await user.visit();
    await user.signIn(await user.playLink(), "A pupil");
    await user.press("Change pupil");
  },
  async "playing-wrong"(user) {
    await play(user, "Mate");
    await user.move("a1a5");
    await user.sees("message", /is met by/);
  },
  async "playing-hint"(user) {
    await play(user, "Tour");
    await user.press("Hint");
    await user.sees("message", /Move the man/);
    await user.click("h8");
  },
  async "playing-promotion"(user) {
    await play(user, "Mate", "k7/2P5/1K6/8/8/8/8/8 w - -");
    await user.move("c7c8");
    await expect(user.button("rook")).toBeVisible();
  },
  async "playing-set"(user) {
    await play(user, "Problem", twins);
    await user.confirm("Give up", "Show the solution");
    await user.sees("message", /a solution/);
  },
};
