import { expect, morphy, test, twoRooks } from "./user";

test("a mate is set up from the palette, by click and by drag", async ({ user }) => {
  await user.visit();
  await user.press("Clear");
  for (const [man, square] of [
    ["White king", "a6"],
    ["Black king", "a8"],
    ["White rook", "g1"],
  ]) {
    await user.press(man);
    await user.click(square);
  }
  const { x, y } = await user.button("White rook").boundingBox();
  await user.dragBetween([x + 10, y + 10], await user.pointOf("h1"));
  await user.hasText(twoRooks);
});

test("drag and click-click move a man, also on a flipped board", async ({ user }) => {
  await user.visit();
  await user.drag("a1", "h1");
  await user.move("c8e8");
  await user.press("Flip");
  await user.drag("b6", "b4", { flipped: true });
  await user.move("h1g2", { flipped: true });
  await user.dragBetween(await user.pointOf("b8", { flipped: true }), [5, 300]);
  await user.hasText(/^k3K3\/pp6\/8\/8\/1P6\/8\/6R1\/8 w/);
});

test("a star is dragged too", async ({ user }) => {
  await user.visit("Tour");
  await user.press("Target");
  await user.click("a1");
  await user.drag("a1", "a3");
  await user.hasText(/targets e6 c5 a3;/);
});

test("the keyboard edits a walk, and moves a man", async ({ page, user }) => {
  const type = async (...keys) => {
    await user.at("board").focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  await user.visit("Walk");
  await user.paste("KAQ\nBBB");
  await user.solve("Toll 2");
  await type("ArrowRight", "#", "ArrowDown", "#");
  await user.solve("No solution");
  await type("Delete", "ArrowUp", "ArrowLeft", "Enter", "ArrowDown", "Enter");
  await user.hasText(".#Q\nK.B");
  await user.sees("square", "row 2, column 1: Start");
});

test("castling is four boxes, and a dropped right is announced", async ({ user }) => {
  await user.visit();
  await user.paste("7k/8/8/8/8/8/8/R3K3 w - -");
  await expect(user.field("White O-O")).toBeDisabled();
  await user.field("White O-O-O").check();
  await user.hasText(/ w Q -/);
  await user.move("a1b1");
  await user.sees("message", /White's castling O-O-O is dropped/);
  await user.move("b1a1");
  await expect(user.field("White O-O-O")).toBeChecked();
});

test("en passant has a control, and survives edits", async ({ user }) => {
  await user.visit();
  await user.paste("8/8/1R6/k1pP3R/8/1K6/8/6B1 w - c6");
  await user.press("Black pawn");
  await user.click("h3");
  await expect(user.field("En passant")).toHaveValue("c6");
  await user.solve("Mate in 1");
  await user.click("h3");
  await user.field("En passant").selectOption("");
  await user.solve(/^Mate in 3/);
  await user.field("En passant").selectOption("c6");
  await user.click("c5");
  await user.sees("message", /En passant is dropped/);
});

test("what the rules refuse is disabled, and comes back with other rules", async ({ user }) => {
  await user.visit("Tour");
  await user.field("Avoid attacked squares").check();
  await user.field("Rules").selectOption("capture");
  for (const name of ["Target", "End on", "End beside"])
    await expect(user.button(name)).toBeDisabled();
  await expect(user.field("Avoid attacked squares")).toBeDisabled();
  await user.sees("message", /^White is to take/);
  await user.field("Rules").selectOption("land");
  await user.hasText(/avoid_attacked;.*targets e6 c5;/);
});

test("an invalid field says why beside itself, and stops Solve", async ({ user }) => {
  await user.visit();
  for (const [tab, label, value, message] of [
    ["Mate", "Mate within", "0", "The length must be a whole number from 1 to 250."],
    ["Mate", "Mate within", "1e99", /whole number/],
    ["Mate", "Mate within", "", /whole number/],
    ["Mate", "Stipulation", "x#2", /x#2/],
    ["Walk", "Lives", "-1", /The lives must be/],
    ["Walk", "Toll of B", "", "Give B a toll."],
    ["Tour", "Rows", "27", "A board has 1 to 26 rows."],
  ]) {
    await user.press(tab);
    await user.settle();
    const old = await user.field(label).inputValue();
    await user.field(label).fill(value);
    await user.press("Solve");
    await expect(user.field(label)).toBeFocused();
    await expect(user.field(label)).toHaveAccessibleDescription(message);
    await expect(user.page.getByRole("alert").filter({ hasText: message })).toBeInViewport();
    await expect(user.at("verdict")).toHaveCount(0);
    await user.field(label).fill(old);
  }
  await user.visit("Problem");
  await user.field("Twins, one a line").fill("jump a1");
  await user.sees("fault-twins", /jump/);
});

test("a kind of toll is added, priced, placed and removed by its controls", async ({ user }) => {
  const grid = { columns: 3, rows: 1 };
  await user.visit("Walk");
  await user.paste("K.Q");
  await user.press("Add a kind of toll");
  await user.field("Toll of D").fill("7");
  await user.click([0, 1], grid);
  await user.solve("Toll 7");
  await expect(user.button("Remove D")).toBeDisabled();
  await user.press("Remove A");
  await expect(user.field("Toll of A")).toHaveCount(0);
});

test("a half-typed size does not crop the board", async ({ user }) => {
  await user.visit("Tour");
  const before = await user.at("text").inputValue();
  await user.field("Columns").fill("1");
  await user.press("Solve");
  await user.sees("fault-columns", /Press Crop/);
  await user.reload();
  await user.hasText(before);
  await user.field("Rows").fill("5");
  await user.press("Crop");
  await user.hasText(/^2np1p2\/8\/8\/2b5\/8 /);
});

test("a Stars or a Maze puzzle with no solution says why", async ({ user }) => {
  await user.visit("Tour");
  for (const [text, reason] of [
    ["8/8/8/8/p7/8/P7/8 rules stars; targets a5;", /no white man can reach a5/],
    ["8/8/8/8/p7/P7/8/8 rules stars; targets a5;", /no white man can move/],
    ["k7/8/8/8/8/8/1r6/K7 rules maze;", /every last move allows a capture, as .* by a8x/],
  ]) {
    await user.paste(text);
    await user.solve("No solution");
    await user.sees("summary", reason);
  }
});

test("the first click after typing counts", async ({ user }) => {
  await user.visit("Tour");
  await user.field("Columns").fill("");
  await user.field("Columns").pressSequentially("12");
  await user.press("Solve");
  await user.sees("verdict", "4 moves");
  await user.hasText(/^7Q4\//);
  await user.press("Mate");
  await user.at("text").fill("");
  await user.at("text").pressSequentially(twoRooks);
  await user.solve("Mate in 1, 2 keys");
});

for (const width of [360, 1280]) {
  test(`nothing moves as answers and faults come and go, at ${width} pixels`, async ({
    page,
    user,
  }) => {
    await page.setViewportSize({ width, height: 2400 });
    await user.visit();
    // On a phone the answer stands above the form, which has a test of its own.
    const ids = ["board", "tools", "solve", ...(width > 360 ? ["title", "max"] : [])];
    const places = () =>
      page.evaluate(
        (all) =>
          all
            .map((id) => document.getElementById(id).getBoundingClientRect())
            .map(({ x, y, width, height }) => [x, Math.round(y + scrollY), width, height]),
        ids,
      );
    const before = await places();
    for (const act of [
      () => user.follow("Bf4"),
      () => user.field("Mate within").fill("x"),
      () => user.press("Clear"),
      () => user.field("Title").fill("A long title ".repeat(20)),
      () => user.paste("what?"),
      () => user.paste(morphy),
      () => user.press("Add"),
    ]) {
      await act();
      await user.settle();
      expect(await places()).toEqual(before);
    }
  });
}

test("the keyboard's focus is never dropped", async ({ page, user }) => {
  const enter = async (name) => {
    await expect(user.button(name).first()).toBeEnabled();
    await user.button(name).first().focus();
    await page.keyboard.press("Enter");
    await user.settle();
    await expect(page.locator(":focus"), `after ${name}`).toHaveCount(1);
  };
  await user.visit();
  for (const name of ["Solve", "Bf4", "Rxa7#", "Overview", "Clear", "Undo", "Redo", "Undo"])
    await enter(name);
  await user.button("Bf4").focus();
  await page.keyboard.press("Control+y");
  await expect(user.button("Bf4")).toHaveCount(0);
  await expect(page.locator("#answer :focus")).toHaveCount(1);
  for (const name of [
    "Undo",
    "Add",
    "Previous puzzle",
    "Next puzzle",
    "Remove",
    "Compose",
    "Close",
  ])
    await enter(name);
  await expect(user.button("Compose")).toBeFocused();
  for (const name of [
    "Play",
    "Hint",
    "Give up",
    "Show the solution",
    "See the result",
    "Start over",
    "Leave",
    "Walk",
  ])
    await enter(name);
  for (const name of ["Add a kind of toll", "Remove D", "Copy link", "Dismiss"]) await enter(name);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  async function swipe(page, from, to, holdMilliseconds = 0) {
    const finger = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      finger.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await Promise.all([
      touch("touchStart", from),
      holdMilliseconds
        ? page.waitForTimeout(holdMilliseconds)
        : touch("touchMove", [from[0], from[1] - 20]),
    ]);
    await touch("touchMove", to);
    await touch("touchEnd");
  }

  test("scrolling from a man or from the palette edits nothing", async ({ page, user }) => {
    await user.visit();
    await swipe(page, await user.pointOf("a1"), await user.pointOf("a5"));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await user.button("White queen").scrollIntoViewIfNeeded();
    const { x, y } = await user.button("White queen").boundingBox();
    await swipe(page, [x + 10, y + 10], [x + 10, y - 150]);
    await user.settle();
    await expect(user.button("Undo")).toBeDisabled();
  });

  test("the control in use keeps still when the answer above it goes", async ({ user }) => {
    await user.visit();
    const control = user.field("Tries");
    await control.evaluate((box) => box.scrollIntoView({ block: "center" }));
    const { y } = await control.boundingBox();
    await control.tap();
    await user.sees("summary", "Not solved yet.");
    await expect.poll(async () => (await control.boundingBox()).y).toBeCloseTo(y, -1);
  });

  test("a finger edits, and the verdict comes into view", async ({ page, user }) => {
    await user.visit();
    await expect(user.at("board")).toBeInViewport({ ratio: 1 });
    for (const name of ["Undo", "Clear"]) await expect(user.button(name)).toBeInViewport();
    for (const square of ["a1", "a2"]) await page.touchscreen.tap(...(await user.pointOf(square)));
    await user.hasText(/R7\/8 w/);
    await swipe(page, await user.pointOf("a2"), await user.pointOf("a5"), 500);
    await user.hasText(/1P6\/R7/);
    await user.button("Solve").tap();
    await user.sees("verdict", "Mate in 2");
    await expect(user.at("verdict")).toBeInViewport({ ratio: 1 });
  });

  test("a fault that a setting causes is shown beside it", async ({ user }) => {
    await user.visit("Tour");
    await user.field("Rules").selectOption("maze");
    await expect(user.at("settings")).toContainText("need one black king", { useInnerText: true });
  });
});
