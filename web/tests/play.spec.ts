import { expect, test, twoRooks, User } from "./user";

async function play(user, tab, text?) {
  await user.visit(tab);
  if (text) await user.paste(text);
  await user.press("Play");
  await user.sees("message", "Your move.");
}

test("a pupil errs, asks for hints, solves a set and copies the result", async ({
  user,
  stranger: pupil,
}) => {
  await user.visit();
  await user.open("mates.epd");
  await user.field("The whole list (4 puzzles)").check();
  await pupil.signIn(await user.playLink(), "A pupil");
  await pupil.sees("task", "1. White to move. Checkmate in 2 moves.");
  expect(await pupil.page.content()).not.toMatch(/Ra6|Underpromotion|Morphy/);
  await pupil.move("a1b2");
  await pupil.sees("message", "The rook cannot go to b2.");
  await pupil.move("a1a5");
  await pupil.sees("message", "Ra5 is met by a6, and then there is no mate in 1.");
  await pupil.sees("played", "1.Ra5 1…a6");
  await pupil.press("Try again");
  await pupil.press("Hint");
  await pupil.sees("message", "Move the man on a1.");
  await pupil.press("Hint");
  await pupil.sees("message", "Go from a1 to a6.");
  await pupil.drag("a1", "a6");
  await pupil.sees("played", "1.Ra6 1…bxa6");
  await pupil.reload();
  await pupil.move("b6b7");
  await pupil.sees("message", "Solved. Well done!");
  await pupil.press("Next puzzle");
  await pupil.move("c7c8");
  await pupil.press("queen");
  await pupil.sees("message", /is stalemate/);
  await pupil.press("Try again");
  await pupil.move("c7c8");
  await pupil.press("rook");
  await pupil.move("c8a8");
  await pupil.press("Next puzzle");
  await pupil.move("e1e8");
  await pupil.press("Next puzzle");
  await pupil.confirm("Give up", "Show the solution");
  await pupil.sees("played", "1.Qg8+ 1…Rxg8 2.Nf7#");
  expect((await pupil.copied("Copy for the teacher")).split("\n")).toEqual([
    "A pupil, mates.epd: 3 of 4 solved",
    "1. solved, 1 wrong move, 2 hints",
    "2. solved, 1 wrong move",
    "3. solved at the first try",
    "4. solution shown",
  ]);
  await pupil.press("Leave");
  await expect(pupil.at("place")).toHaveCount(0);
});

test("each key is accepted, and Back returns to the editor", async ({ page, user }) => {
  await play(user, "Mate", twoRooks);
  for (const key of ["g1g8", "h1h8"]) {
    await user.move(key);
    await user.sees("message", "Solved. Well done!");
    await user.press("Start over");
  }
  await page.goBack();
  await user.hasText(twoRooks);
});

test("Black plays from the bottom", async ({ user }) => {
  await play(user, "Mate", "r7/8/8/8/8/1p6/PP6/KBk5 b - -");
  await user.move("a8a3 a3a2", { flipped: true });
  await user.sees("message", "Solved. Well done!");
});

test("in a helpmate the pupil moves both sides", async ({ user }) => {
  await play(user, "Problem");
  await user.move("e6e5");
  await user.sees("message", "Ke5 leaves no way to the mate in the moves that are left.");
  await user.press("Try again");
  await user.move("e6f7 c7d6 f7e8 g7g8");
  await user.press("queen");
  await user.sees("message", "Solved. Well done!");
});

test("a tour accepts each shortest route, and counts a detour", async ({ user }) => {
  const board = { columns: 3, rows: 3 };
  await play(user, "Tour", "3/3/R2 w - - rules land; targets c3;");
  await user.move("a1b1", board);
  await user.sees("message", "After Rb1 you need 2 more moves, which is 1 too many.");
  await user.press("Try again");
  for (const corner of ["a3", "c1"]) {
    for (const square of [corner, "c3"]) await user.click(square, board);
    await user.sees("message", "Solved. Well done!");
    await user.press("Start over");
  }
});

test("a walk accepts any way with the least toll", async ({ user }) => {
  const grid = { columns: 3, rows: 2 };
  await play(user, "Walk", "KAQ\nBBB");
  await user.click([0, 1], grid);
  await user.sees("message", /pay at least 3 in all/);
  await user.press("Try again");
  await user.press("Hint");
  await user.sees("message", "Go from row 1, column 1 to row 2, column 1.");
  for (const column of [0, 1, 0, 1, 2]) await user.click([1, column], grid);
  await user.sees("played", "5 steps, toll 2 so far");
  await user.click([0, 2], grid);
  await user.sees("message", "Solved. Well done!");
});

test("a puzzle without a solution does not count against the pupil", async ({ user }) => {
  await user.visit();
  await user.field("Mate within").fill("1");
  await user.press("Play");
  await user.sees("message", /does not count. There is no mate within its limit of 1 move/);
  await user.sees("result", /^0 of 0 solved/);
});

test("the move after a wrong one is played, by taps or by a drag", async ({ user }) => {
  await play(user, "Mate");
  await user.move("a1a5");
  await user.sees("played", "1.Ra5 1…a6");
  await user.drag("a1", "a4");
  await user.sees("played", /^1.Ra4/);
  await user.move("a1a6");
  await user.sees("played", "1.Ra6 1…bxa6");
  await user.sees("result", /2 wrong moves/);
});

test("a repeated hint counts once", async ({ user }) => {
  await play(user, "Mate");
  for (let round = 0; round < 2; round++) {
    for (const hint of [/Move the man/, /Go from/, /Go from/]) {
      await user.press("Hint");
      await user.sees("message", hint);
      await user.settle();
    }
    await user.move("a1a5");
    await user.press("Try again");
  }
  await user.sees("result", /2 wrong moves, 2 hints/);
});

test("no double tap takes back moves or gives up", async ({ page, user }) => {
  await play(user, "Mate", "8/k1P5/2K5/8/8/8/8/8 w - -");
  await user.move("c7c8");
  await user.doubleTap("rook");
  await user.move("c8c7");
  await user.doubleTap("Try again");
  for (const name of ["Start again", "Give up"]) {
    await user.doubleTap(name);
    await page.keyboard.press("Escape");
  }
  await user.sees("played", "1.c8=R 1…Ka6");
  await user.sees("result", /not finished, 1 wrong move$/);
  await user.confirm("Start again", "Take them back");
  await user.sees("played", "");
});

test("several pupils use one device, and the teacher's trial is none of them", async ({ user }) => {
  await play(user, "Mate");
  await user.move("a1a6 b6b7");
  await user.sees("result", /^1 of 1 solved/);
  await user.reload();
  await user.sees("pupil", /your own trial/);
  await user.press("Leave");
  const link = await user.playLink();
  await user.signIn(link, "Ann");
  await user.move("a1a6");
  await user.sees("played", "1.Ra6 1…bxa6");
  await user.press("Change pupil");
  await user.field("Your name").fill("Bo");
  await user.press("Start");
  await user.sees("result", "Bo: 0 of 1 solved\n1. not tried");
  await user.move("a1a6 b6b7");
  await user.sees("result", /^Bo: 1 of 1/);
  await user.doubleTap("Start over");
  await user.reload();
  await user.sees("result", /^Bo, attempt 2: 0 of 1/);
  await user.press("Change pupil");
  const pupils = user.at("sign-in").getByRole("listitem");
  await expect(pupils).toHaveText([/^Ann0 of 1/, /^Bo1 of 1/, /^Bo, attempt 20 of 1/]);
  await pupils.first().click();
  await user.sees("played", "1.Ra6 1…bxa6");
});

test("an older tab of a play link wipes nothing", async ({ context, user }) => {
  await user.visit();
  await user.open("mates.epd");
  await user.field("The whole list (4 puzzles)").check();
  const link = await user.playLink();
  // As if it were frozen, it hears nothing of the newer one.
  await user.page.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  await user.signIn(link, "Ann");
  const newer = new User(await context.newPage());
  await newer.signIn(link, "Ann");
  await newer.move("a1a6 b6b7");
  await newer.sees("result", /1 of 4 solved/);
  await newer.settle();
  await user.at("list").getByRole("button").nth(2).click();
  await user.move("e1e8");
  await user.sees("result", /2 of 4 solved/);
  await newer.reload();
  await newer.sees("result", /2 of 4 solved/);
});
