import { endless, expect, helpmate, morphy, test, twoRooks } from "./user";

const line = (user) => user.at("line").getByRole("button");
const twoHelpmates = 'k7/8/K7/8/8/8/8/6RR w - - stip "h#0.5";';

test("stopping at any mate does not call a cooked problem sound", async ({ user }) => {
  await user.visit();
  await user.paste(twoRooks);
  await user.field("Stop at any key").check();
  await user.solve("Mate in 1");
  await user.sees("summary", /Other keys were not sought/);
  await expect(user.at("verdict")).not.toHaveClass(/good/);
});

for (const gap of ["", " ", "\n"]) {
  test(`a FEN pasted after the text and ${JSON.stringify(gap)} is shown`, async ({
    page,
    user,
  }) => {
    await user.visit();
    await user.at("text").press("Control+End");
    await page.keyboard.insertText(`${gap}${twoRooks} 0 1`);
    await user.solve("Mate in 1, 2 keys");
    await user.sees("place", "2 of 2");
  });
}

test("a paste changes only what it states", async ({ user }) => {
  await user.visit();
  await user.paste(`${twoRooks} dm 1; id "One";`);
  await expect(user.field("Mate within")).toHaveValue("1");
  await user.paste(morphy);
  await user.sees("heading", "Untitled");
  await user.solve("Mate in 2");
  await user.field("Mate within").fill("3");
  await user.field("Tries").check();
  await user.field("Title").fill("Mine");
  await user.paste(twoRooks);
  await user.hasText(`${twoRooks}`);
  await expect(user.field("Mate within")).toHaveValue("3");
  await expect(user.field("Tries")).toBeChecked();
  await user.sees("heading", "Mine");
  await user.paste(`${helpmate} duplex`);
  await user.paste(morphy);
  await expect(user.field("Stipulation")).toHaveValue("h#2");
  await expect(user.field("Duplex")).toBeChecked();
  await user.field("Stipulation").fill("");
  await user.solve("Mate in 2");
});

test("a title that is typed in states nothing", async ({ user }) => {
  for (const [tab, verdict] of [
    ["Mate", "Mate in 2"],
    ["Problem", "Sound"],
  ]) {
    await user.visit(tab);
    await user.field("Title").fill("Circe #1");
    await user.solve(verdict);
  }
});

test("a line that Black begins is numbered so", async ({ user }) => {
  await user.visit();
  await user.paste("r7/8/8/8/8/1p6/PP6/KBk5 b - -");
  await user.solve("Mate in 2");
  await user.sees("outcome", /Main line: 1...Ra3 2.Bc2 Rxa2#/);
  await user.follow("Bc2");
  await user.sees("message", "After 2.Bc2");
});

test("a long mate has a line for every key, and an answer to every defence", async ({ user }) => {
  await user.visit();
  await user.paste("7k/8/8/8/5K2/8/8/R7 w - -");
  await user.solve(/^Mate in 5/);
  await user
    .at("outcome")
    .locator(".play p", { hasText: "Key" })
    .getByRole("button")
    .last()
    .click();
  await expect(line(user)).toHaveCount(9);
  await user.at("defences").getByRole("button").last().click();
  await user.sees("message", /^After 1…/);
  await expect(line(user).last()).toHaveText(/#$/);
  await user.field("All variations").check();
  await user.solve(/^Mate in 5/);
  await user.sees("outcome", /4\.\.\.K.*5\.R/);
});

test("a late result does not replace a newer choice", async ({ page, user }) => {
  await user.visit();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.request.operation !== "follow") return post.call(this, message);
      Worker.prototype.postMessage = post;
      window.release = () => post.call(this, message);
    };
  });
  await user.follow("Bf4");
  await expect.poll(() => page.evaluate(() => "release" in window)).toBe(true);
  await user.follow("bxa6");
  await page.evaluate(() => window.release());
  await user.settle();
  await user.press("Next move");
  await user.sees("message", "After 2.b7#");
});

test("a search shows its time and what is proved, and Cancel keeps that", async ({ user }) => {
  await user.visit();
  await user.paste(endless);
  await user.solve("Searching…");
  await user.sees("summary", /There is no mate in \d+ or fewer/);
  await user.sees("clock", /^[1-9]\d*\.\d s$/);
  await user.press("Cancel");
  await user.sees("verdict", "Cancelled: undecided");
  await user.sees("summary", /There is no mate in \d+ or fewer/);
  await user.field("Mate within").fill("2");
  await user.solve("No mate in 2");
});

test("Cancel keeps the best route so far", async ({ user }) => {
  const files = [..."acegikmoqsuwy"];
  const targets = [3, 9, 16, 24].flatMap((rank) => files.map((file, i) => file + (rank + (i % 3))));
  await user.visit("Tour");
  await user.paste(`${"26/".repeat(25)}N25 w - - rules visit; targets ${targets.join(" ")};`);
  await user.solve("Searching…");
  await user.sees("summary", /The best route found has \d+ moves. No route is shorter than/);
  await user.press("Cancel");
  const [, length] = /has (\d+)/.exec(await user.at("summary").innerText());
  await expect(line(user)).toHaveCount(Number(length));
});

test("a side that is mated or stalemated already is called so", async ({ user }) => {
  await user.visit();
  await user.paste("k6R/8/K7/8/8/8/8/8 b - -");
  await user.sees("message", "Black is checkmated already.");
  await user.solve("Black is checkmated");
  await user.paste("k7/8/K7/8/8/8/8/1R6 b - -");
  await user.solve("Black is stalemated");
});

test("stepping shows the move's number, and the toll so far", async ({ user }) => {
  await user.visit("Tour");
  await user.press("2.Qe5");
  await user.sees("message", "Move 2 of 4");
  await user.press("Walk");
  await user.paste("KA.BQ");
  await user.solve("Toll 5");
  await user.press("Next move");
  await user.sees("message", "Move 1 of 4, toll 3 so far");
  await user.field("Steps taken").fill("3");
  await user.sees("message", "Move 3 of 4, toll 5 so far");
});

test.describe("composed problems", () => {
  for (const [format, text] of Object.entries({
    "a piece list": "White: Kc7, g7 Black: Ke6, h2 h#2",
    "Popeye's input":
      "BeginProblem\nStipulation h#2\nPieces white Kc7 Pg7 black Ke6 Ph2\nEndProblem",
    "Olive's YAML":
      "---\nalgebraic:\n  white: [Kc7, Pg7]\n  black: [Ke6, Ph2]\nstipulation: 'h#2'\n",
  })) {
    test(`${format} is read, and its solution played`, async ({ user }) => {
      await user.visit("Problem");
      await user.paste("wKf6 wRa1 bKh8 #1");
      await user.paste(text);
      await user.solve("Sound");
      await user.follow("g8=Q#");
      await user.sees("message", "After 2…g8=Q#");
      await user.click("g8");
      await user.sees("square", "g8: White queen");
    });
  }

  test("twins and a duplex have a verdict and a board each", async ({ user }) => {
    await user.visit("Problem");
    await user.field("Twins, one a line").fill("b) mirror a1<-->h1");
    await user.solve("Sound in all 2 parts");
    await user.press("b) mirror a1<-->h1");
    await user.sees("outcome", /1\.Kf7.*g8=Q#.*1\.Kc7.*b8=Q#/);
    await user.click("f7");
    await user.sees("square", "f7: White king");
    await user.field("Duplex").check();
    await user.solve("Sound in all 4 parts");
    await user.field("Twins, one a line").fill("remove h2");
    await user.solve("Unsolvable in 1 of 4 parts");
  });

  test("a cook is counted against the intended solutions", async ({ user }) => {
    await user.visit("Problem");
    await user.paste(`${twoRooks} stip "#1";`);
    await user.solve("Cooked");
    await user.field("Solutions").fill("2");
    await user.solve("Sound");
  });

  test("a problem whose stated key is wrong is not sound", async ({ user }) => {
    await user.visit("Problem");
    await user.paste(`${morphy} stip "#2"; bm Ra6;`);
    await user.solve("Sound");
    await user.sees("summary", /Stated solution: confirmed/);
    await user.paste(`${morphy} stip "#2"; pv Ra6 Bc7 bxc7;`);
    await user.solve("Not as stated");
    await user.paste(`${morphy} stip "#2"; bm Ra5;`);
    await user.solve("Cooked");
    await user.sees("summary", /Stated solution: wrong key.*Ra5/);
    await user.field("Tries").check();
    await user.field("Set play").check();
    await user.reload();
    await user.hasText(/bm Ra5;/);
    await user.solve("Cooked");
  });

  test("a helpmate with several lines is sound only if their number is stated", async ({
    user,
  }) => {
    await user.visit("Problem");
    await user.paste(`${twoHelpmates}\n${twoHelpmates} solutions 2;`);
    await user.press("Solve all");
    await user.sees("tally", "2 of 2: 1 sound, 1 with several solutions.");
    await user.press("Next flaw");
    await user.sees("verdict", "Several solutions");
    await expect(user.at("verdict")).not.toHaveClass(/good/);
    await user.at("intended").fill("1");
    await user.solve("Cooked");
  });

  test("a fairy condition is refused by its name", async ({ user }) => {
    await user.visit("Problem");
    await user.paste(`${morphy} stip "#2 Sentinelles";`);
    await user.sees("fault-text", /Sentinelles/);
    await user.paste(`${morphy} stip "#2";`);
    await user.field("Stipulation").fill("#2 Sentinelles");
    await user.sees("fault-stipulation", /Sentinelles/);
  });

  test("bad YAML is placed by its line", async ({ user }) => {
    await user.visit("Problem");
    await user.paste("---\nalgebraic:\n  white: [Kc7\n  black: [Ke6]\n");
    await user.sees("fault-text", /^Line 4: this is not valid YAML/);
  });
});

test("a pasted limit is honoured, and one's own outlasts a stated length", async ({ user }) => {
  await user.visit("Problem");
  await user.paste("8/8/8/4k3/8/8/8/KQ6 w - - within 9;");
  await user.solve("Mate in 9, 4 keys");
  await user.field("Mate within").fill("12");
  for (const text of [`${twoRooks} dm 1;`, helpmate, morphy, `${morphy} dm 2;`]) {
    await user.paste(text);
    await expect(user.field("Mate within")).toHaveValue("12");
  }
});

test("twins that are out of use do not follow to another position", async ({ user }) => {
  await user.visit();
  const twinned = `${morphy} stip "#2"; twins "move a1 a2";`;
  await user.paste(twinned);
  await user.field("Stipulation").fill("");
  await user.paste(twoRooks);
  await user.field("Stipulation").fill("#1");
  await user.solve("Cooked");
  await user.paste(twinned);
  await user.paste(`${twoRooks}\n${morphy}`);
  await expect(user.field("Twins, one a line")).toHaveValue("");
});

test("no setting hides a wrong stated key", async ({ user }) => {
  await user.visit();
  await user.paste(`${morphy} stip "#2"; bm Ra5;`);
  await user.field("Solutions").fill("1");
  await user.solve("Cooked");
  await user.field("Stop at any key").check();
  await user.solve("Not as stated");
});
