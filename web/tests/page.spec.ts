import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function open(page, question, verdict) {
  await page.goto("./");
  await press(page, question);
  await expect(page.locator("#verdict")).toHaveText(verdict);
}

async function solve(page, verdict) {
  await press(page, "Solve");
  await expect(page.locator("#verdict")).toHaveText(verdict);
}

async function squareAt(page, row, column, columns = 8) {
  const { width } = await page.locator("#board").boundingBox();
  const cell = width / (columns + 1.3);
  return { position: { x: (column + 1.15) * cell, y: (row + 1.15) * cell } };
}

test("a mate is set up by mouse, and a cook is named", async ({ page }) => {
  await page.goto("./");
  await press(page, "Clear the board");
  await expect(page.locator("#error")).toHaveText("White has no king.");
  for (const [man, row, column] of [
    ["White king", 2, 0],
    ["Black king", 0, 0],
    ["White rook", 7, 6],
    ["White rook", 7, 7],
  ]) {
    await press(page, man);
    await page.locator("#board").click(await squareAt(page, row, column));
  }
  await solve(page, "Mate in 1, cooked: 2 keys");
  await expect(page.locator("#keys button")).toHaveText(["Rg8#", "Rh8#"]);
});

test("any defence gets its answer", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#line button")).toHaveText(["1.Ra6", "1…bxa6", "2.b7#"]);
  await press(page, "Bf4");
  await expect(page.locator("#line button")).toHaveText(["1.Ra6", "1…Bf4", "2.Rxa7#"]);
  await press(page, "Previous move");
  await expect(page.getByLabel("Moves played")).toHaveValue("2");
});

test("a walk is edited by keyboard", async ({ page }) => {
  await open(page, "Walk", "Toll 3");
  await page.locator("#text").fill("KAQ\nBBB");
  await expect(page.getByLabel("Columns")).toHaveValue("3");
  await solve(page, "Toll 2");
  await page.locator("#board").focus();
  for (const key of ["ArrowRight", "Delete"]) await page.keyboard.press(key);
  await solve(page, "Toll 0");
  await page.locator("#board").focus();
  for (const key of ["#", "ArrowDown", "#"]) await page.keyboard.press(key);
  await solve(page, "No solution");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tour is edited by touch, and nothing sticks out", async ({ page }) => {
    await open(page, "Tour", "4 moves");
    await page.locator("#board").tap(await squareAt(page, 0, 0));
    await expect(page.locator("#text")).toHaveValue(/targets e6 c5 a8;/);
    await solve(page, /^[56] moves$/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a long search is cancelled, and the next one works", async ({ page }) => {
  await page.goto("./");
  await page.locator("#text").fill(start + " dm 30;");
  await solve(page, "Searching…");
  await expect(page.locator("#summary")).toContainText("Proved so far");
  await press(page, "Cancel");
  await expect(page.locator("#verdict")).toHaveText("Cancelled: undecided");
  await page.getByLabel("Mate within").fill("2");
  await solve(page, "No mate in 2");
});

test("a link carries its puzzle", async ({ page, context }) => {
  await open(page, "Walk", "Toll 3");
  await page.getByLabel("Tolls").fill("A=30, B=2, C=4");
  await solve(page, "Toll 30");
  const friend = await context.newPage();
  await friend.goto(page.url());
  await solve(friend, "Toll 30");
  await expect(friend.locator("#heading")).toHaveText("The long way round");
});

test("links of format 1 keep opening, and a later format is named", async ({ page }) => {
  for (const [hash, verdict] of [
    ["v=1&q=mate&text=kbK5/pp6/1P6/8/8/8/8/R7+w+-+-&max=1", "No mate in 1"],
    ["v=1&q=walk&text=K1%0A%23Q&tolls=1%3D5&lives=9&diagonal=true", "Toll 0"],
    ["v=1&q=tour&text=3/3/R2+w+-+-+rules+land%3B+targets+c3%3B&count=true", "2 moves"],
  ]) {
    await page.goto(`./#${hash}`);
    await solve(page, verdict);
  }
  await expect(page.locator("#summary")).toContainText("2 such routes");
  await page.goto("./#v=2&q=mate&text=");
  await expect(page.locator("#notice")).toContainText("format 2");
});

test("bad input shows its cause beside the text", async ({ page }) => {
  await page.goto("./");
  await page.locator("#text").fill("2\nking white 1 1\nwizard black 8 8");
  await expect(page.locator("#error")).toContainText("line 3: unknown piece 'wizard'");
  await expect(page.locator("#text")).toHaveAttribute("aria-invalid", "true");
});

test("a dropped file chooses its question", async ({ page }) => {
  await page.goto("./");
  const bytes = [
    ...Buffer.from("\ufeff" + readFileSync("../examples/traveling-queen.in"), "utf16le"),
  ];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "queen.in"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.locator("#record").fill("2");
  await solve(page, "No solution");
  await expect(page.locator("#summary")).toContainText("the bishop on a8");
});

test("markup in a title stays text, and nothing is asked of another host", async ({
  page,
  baseURL,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const title = `</title><img src=x onerror="document.body.remove()"> \\ & '`;
  await page.goto("./");
  await page.getByLabel("Title").fill(title);
  await solve(page, "Mate in 2");
  await page.reload();
  await expect(page.locator("#heading")).toHaveText(title);
  await expect(page.locator("#picture title")).toHaveText(title);
  await expect(page.locator("img")).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("&#60;img src=x");
  expect(
    requests.filter((url) => !url.replace("blob:", "").startsWith(new URL(baseURL).origin)),
  ).toEqual([]);
});
