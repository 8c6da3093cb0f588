// What the browser keeps, also when it has several windows, no room, or an earlier release's work.
import { readFileSync } from "node:fs";
import { expect, morphy, test, twoRooks, User } from "./user";

test("one's own puzzles outlast large files and a reload", async ({ user }) => {
  test.slow();
  await user.visit();
  await user.field("Title").fill("Mine");
  for (const name of ["a", "b", "c"]) {
    await user.open(
      name,
      Array.from({ length: 10_000 }, (_, n) => `${morphy} id "${name}${n}";\n`).join(""),
    );
    await user.sees("heading", `${name}0`);
  }
  await user.reload();
  await user.sets().toHaveText(["Mine (1)", "a (10000)", "b (10000)", "c (10000)"]);
  await user.chooseSet("Mine (1)");
  await user.press("Undo");
  await user.sees("heading", "Attributed to Paul Morphy");
});

test("verdicts and solutions outlast a reload", async ({ user }) => {
  await user.visit();
  await user.open("mates.epd");
  await user.press("Next puzzle");
  await user.press("Solve all");
  await user.sees("tally", /^4 of 4/);
  const tally = await user.at("tally").innerText();
  await user.reload();
  await user.sees("tally", tally);
  await user.follow("c8=R");
  await user.sees("message", "After 1.c8=R");
});

async function secondWindow(context) {
  const other = new User(await context.newPage());
  await other.page.goto("./");
  await other.settle();
  return other;
}

test("two windows neither overwrite each other nor share an Undo", async ({ context, user }) => {
  await user.visit();
  await user.field("Title").fill("First");
  await user.settle();
  const other = await secondWindow(context);
  await expect(other.button("Undo")).toBeDisabled();
  await user.move("a1a2");
  await other.hasText(/R7\/8 w/);
  await other.confirm("Delete set", "Delete it");
  await other.sees("notice", /open in another window/);
  await other.chooseSet("First (1)");
  await other.paste(twoRooks);
  await other.sees("notice", /go into “First \(copy\)”/);
  await user.press("Undo");
  for (const one of [user, other]) await one.reload();
  await user.hasText(/8\/R7 w.*First/);
  await other.hasText(twoRooks);
  await other.press("Undo");
  await other.hasText(/R7\/8 w/);
  await expect(other.button("Undo")).toBeDisabled();
  await user.sets().toHaveText(["First (1)", "First (copy) (1)"]);
});

test("a window that has no locks and hears no news overwrites nothing", async ({
  context,
  user,
}) => {
  await context.addInitScript(() => {
    delete Navigator.prototype.locks;
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await user.visit();
  await user.field("Title").fill("First");
  await user.settle();
  const other = await secondWindow(context);
  await other.field("Title").fill("Newer");
  await other.settle();
  await user.press("Clear");
  await user.reload();
  await user.sets().toHaveText(["Newer (1)", "First (copy) (1)"]);
});

test.describe("a failed save", () => {
  test.beforeEach(async ({ page }) => {
    page.on("dialog", (dialog) => dialog.accept());
    await page.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value) {
        if (window.hasRoom) return put.call(this, value);
        throw new DOMException("full", "QuotaExceededError");
      };
    });
  });

  test("is said at once, and made good when there is room", async ({ page, user }) => {
    await user.visit();
    await user.paste(twoRooks);
    await user.sees("notice", /not saved. This browser has no room/);
    await user.sees("sets", /Save it to a file/);
    await page.evaluate(() => (window.hasRoom = true));
    await user.field("Title").fill("Kept");
    await expect(user.at("sets")).not.toContainText("Save it to a file");
    await page.goto("./licences.txt");
    await page.goto("./");
    await user.hasText(`${twoRooks} id "Kept";`);
  });

  test("leaves the puzzle in the address", async ({ page, user }) => {
    await user.visit();
    const before = page.url();
    await user.paste(twoRooks);
    await expect(page).not.toHaveURL(before);
    await user.reload();
    await user.hasText(twoRooks);
  });

  test("is said in play too", async ({ page, user }) => {
    await user.visit();
    const link = await user.playLink();
    await page.goto(link);
    await page.evaluate(() => (window.hasRoom = true));
    await user.field("Your name").fill("Ann");
    await user.press("Start");
    await user.settle();
    await page.evaluate(() => (window.hasRoom = false));
    await user.move("a1a6");
    await user.sees("notice", /not saved/);
    await user.sees("report", /This is not saved/);
  });
});

test("a later release's database is left alone", async ({ page, user }) => {
  await page.goto("./licences.txt");
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.open("mansuba", 99).onsuccess = resolve)),
  );
  await page.goto("./");
  await user.sees("notice", /later release/);
  await user.sees("verdict", "Mate in 2");
});

test.describe("local storage of version 1", () => {
  const released = JSON.parse(readFileSync("../tests/released/page.json", "utf8"));

  async function store(page, values) {
    await page.goto("./licences.txt");
    await page.evaluate((all) => Object.assign(localStorage, all), values);
    await page.goto("./");
  }
  const stored = (page) => page.evaluate(() => ({ ...localStorage }));

  test("opens whole, with its history and its pupils, and moves only once", async ({
    page,
    user,
  }) => {
    await store(page, released.storage);
    await user.sees("heading", "My helpmate");
    await user.solve(/in \d of 4 parts|in all 4 parts/);
    await user.reload();
    expect(Object.keys(await stored(page))).toEqual(["mansuba.place"]);
    await user.sets().toHaveText(["mates.epd (4)", "My helpmate (1)"]);
    await user.chooseSet("mates.epd (4)");
    await user.sees("place", "2 of 4");
    await user.press("Undo");
    await user.hasText(`${twoRooks} within 3; id "My mate";`);
    await user.press("Walk");
    await user.solve(/^Toll/);
    await expect(user.field("Toll of A")).toHaveValue("30");
    await user.press("Tour");
    await user.hasText("a slip!");
    await page.goto(`./${released.playLink}`);
    await user.at("sign-in").getByRole("listitem").click();
    await user.sees("result", released.result);
    await user.sees("played", "1.c8=R 1…Ka6");
  });

  test("has links that open on the Mate tab", async ({ page, user }) => {
    await page.goto(`./${released.problemLink}`);
    await expect(user.button("Mate")).toHaveAttribute("aria-pressed", "true");
    await expect(user.field("Duplex")).toBeChecked();
    await expect(user.field("Twins, one a line")).toHaveValue("b) mirror a1<-->h1");
    await user.solve("Sound in all 4 parts");
  });

  test("stays where it is while the database refuses it", async ({ page, user }) => {
    page.on("dialog", (dialog) => dialog.accept());
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("no", "SecurityError");
      };
    });
    await store(page, released.storage);
    await user.sees("heading", "My helpmate");
    expect(await stored(page)).toMatchObject(released.storage);
  });

  test("that is damaged is set aside, and that of a later version is left alone", async ({
    page,
    user,
  }) => {
    await store(page, { "mansuba.mate": '{"version":1,"lists":[' });
    await user.sees("notice", /damaged/);
    await user.sees("verdict", "Mate in 2");
    await store(page, { "mansuba.walk": '{"version":2}' });
    await user.sees("notice", /later release/);
    expect(await stored(page)).toMatchObject({
      "mansuba.mate.damaged": '{"version":1,"lists":[',
      "mansuba.walk": '{"version":2}',
    });
  });
});

test("a second window copies no set that it has not changed", async ({ context, user }) => {
  await user.visit();
  await user.paste(twoRooks);
  const link = await user.copied("Copy link");
  await user.press("Undo");
  await user.field("Title").fill("Mine");
  await user.settle();
  const other = await secondWindow(context);
  const third = new User(await context.newPage());
  await third.page.goto(link);
  await third.hasText(twoRooks);
  await user.sets().toHaveText(["Mine (1)", /^(?!.*copy).*\(1\)$/]);
  await user.confirm("Delete set", "Delete it");
  await other.sees("notice", /“Mine” was deleted in another window/);
  for (const one of [user, other]) await one.sets().toHaveCount(1);
});
