import { expect, test, twoRooks } from "./user";

test("a link carries the puzzle as it is at that moment", async ({ user, stranger }) => {
  await user.visit("Walk");
  await user.field("Toll of A").fill("30");
  await stranger.page.goto(await user.copied("Copy link"));
  await stranger.solve("Toll 30");
  await stranger.sees("heading", "The long way round");
});

test("the address is a link too", async ({ page, user, stranger }) => {
  await user.visit();
  const before = page.url();
  await user.paste(twoRooks);
  await expect(page).not.toHaveURL(before);
  await stranger.page.goto(page.url());
  await stranger.hasText(twoRooks);
});

test("a link joins the user's own puzzles, and only once", async ({ user, stranger }) => {
  await user.visit();
  await user.open("mates.epd");
  await user.field("The whole list (4 puzzles)").check();
  const link = await user.copied("Copy link");
  await stranger.visit();
  await stranger.paste(twoRooks);
  for (const address of [link, `${link}).`]) {
    await stranger.page.goto(address);
    await stranger.sees("place", "1 of 4");
    await stranger.sets().toHaveText(["Untitled (1)", "mates.epd (4)"]);
    await stranger.chooseSet("Untitled (1)");
    await stranger.hasText(twoRooks);
  }
  await user.field("The whole list (4 puzzles)").uncheck();
  await user.field("Title").fill("One more");
  await stranger.page.goto(await user.copied("Copy link"));
  await stranger.sees("place", "2 of 2");
});

test("every cut of a link, and every changed letter, is noticed", async ({ page, user }) => {
  await user.visit();
  await user.paste(twoRooks);
  const { hash } = new URL(await user.copied("Copy link"));
  await user.press("Undo");
  const damaged = [...hash].flatMap((letter, at) =>
    at < 2
      ? []
      : [hash.slice(0, at), hash.slice(0, at) + (letter === "x" ? "y" : "x") + hash.slice(at + 1)],
  );
  const notices = await page.evaluate(async (hashes) => {
    const said = new Set();
    const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
    for (const one of hashes) {
      document.querySelector("#notice button")?.click();
      await pause();
      location.replace(one);
      await pause();
      said.add(document.querySelector("#notice p").textContent);
    }
    return [...said];
  }, damaged);
  expect(notices).toEqual([expect.stringContaining("cut short or damaged")]);
  await user.hasText(/^kbK5/);
  await expect(user.button("Undo")).toBeDisabled();
});

test("links of formats 1 and 2 keep opening, and a later format is named", async ({
  page,
  user,
}) => {
  for (const [hash, title, verdict] of [
    ["v=1&q=mate&text=kbK5/pp6/1P6/8/8/8/8/R7+w+-+-+id+%22Old%22%3B&max=1", "Old", "No mate in 1"],
    ["v=1&q=mate&text=k7/8/K7/8/8/8/8/6RR+w+-+-&max=5&first=true", "Untitled", "Mate in 1"],
    ["v=1&q=walk&text=K1%0A%23Q&tolls=1%3D5&lives=9&diagonal=true", "Untitled", "Toll 0"],
    ["v=1&q=walk&text=KABQ&title=Two&tolls=a%3A+5%2C+B%3D2", "Two", "Toll 7"],
    [
      "v=2&c=002a6a88&d=q1YqKK2qykktVrJSiK5WKixNLS7JzM8D8pRyE0tSlXQUlEoyS3JSQQIh5fkKRfn52cUg0aL8crAepWw9CAAJ6iGxvXGIE88OClKKrY2tBQA",
      "Two rooks",
      "Mate in 1, 2 keys",
    ],
    [
      "v=1&q=tour&text=3/3/R2+w+-+-+rules+land%3B+targets+c3%3B+end-beside+b2%3B&count=true",
      "Untitled",
      "2 moves",
    ],
  ]) {
    await page.goto("./licences.txt");
    await page.goto(`./#${hash}`);
    await user.sees("heading", title);
    await user.solve(verdict);
  }
  await user.sees("summary", /2 such routes/);
  await page.goto("./#v=1&q=mate&text=8/8/8/8/8/8/8/R7+w+-+-&max=5");
  await user.sees("message", "White has no king.");
  await page.goto("./#v=5&d=");
  await user.sees("notice", /format 5/);
});

test("a FEN with no castling field allows castling, but not in a link of format 1", async ({
  page,
  user,
}) => {
  const men = "4k3/8/8/8/8/8/8/R3K3";
  for (const [fields, rights] of [
    ["", "-"],
    ["+w", "-"],
    ["+w+Q+-", "Q"],
  ]) {
    await page.goto("./licences.txt");
    await page.goto(`./#v=1&q=mate&text=${men}${fields}`);
    await user.hasText(`${men} w ${rights} -`);
  }
  await user.paste(twoRooks);
  await user.paste(men);
  await expect(user.field("White O-O-O")).toBeChecked();
});

test("no other puzzle shows while a link of format 1 waits for the solver", async ({
  page,
  user,
}) => {
  let deliver;
  const delivery = new Promise((resolve) => (deliver = resolve));
  await page.route("**/*.wasm", (route) => delivery.then(() => route.continue()));
  await page.goto("./#v=1&q=walk&text=KABQ&tolls=A%3D5%2CB%3D2");
  await expect(page.getByRole("main")).toHaveText("Opening the link…");
  deliver();
  await user.solve("Toll 7");
});

test("Copy link and Download never give an earlier puzzle", async ({ page, user }) => {
  await user.visit();
  await user.at("text").fill(`${twoRooks} id "Newest";`);
  expect(await user.downloaded("Download diagram")).toContain("<title>Newest</title>");
  await user.at("text").fill("k7/8/K7/8 oops");
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  page.on("download", () => expect.soft(true, "a download began").toBe(false));
  for (const name of ["Copy link", "Download diagram", "Play link"]) {
    await user.press(name);
    await user.sees("notice", /Nothing was shared/);
    await expect(user.at("text")).toBeFocused();
    await user.press("Dismiss");
  }
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("untouched");
});

test("a link too long to work is refused", async ({ page, user }) => {
  let state = 1;
  const cell = () => "ABC.#"[(state = (state * 48271) % 2147483647) % 5];
  const rows = Array.from({ length: 160 }, () => Array.from({ length: 160 }, cell).join(""));
  await user.visit("Walk");
  await user.paste(`K${rows.join("\n").slice(1, -1)}Q`);
  await user.press("Copy link");
  await user.sees("notice", /too long to work/);
  await expect(page).toHaveURL("./");
});

test("a refused clipboard leaves the link to be copied by hand", async ({
  page,
  user,
  stranger,
}) => {
  await user.visit();
  await user.paste(twoRooks);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"));
  });
  await user.press("Copy link");
  const area = page.getByRole("dialog").getByRole("textbox");
  await expect(area).toBeFocused();
  await stranger.page.goto(await area.inputValue());
  await stranger.hasText(twoRooks);
});

test("markup in a title stays text, and nothing is asked of another host", async ({
  page,
  user,
  baseURL,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const title = `</title><img src=x onerror="document.body.remove()"> \\ & '`;
  await user.visit();
  await user.field("Title").fill(title);
  await user.reload();
  await user.sees("heading", title);
  await expect(page.locator("#board title")).toHaveText(title);
  await expect(page.locator("img")).toHaveCount(0);
  expect(await user.downloaded("Download diagram")).toContain("&#60;img src=x");
  await user.press("Worksheet");
  await user.field("Heading").fill(title);
  await user.field("Answer key").check();
  await expect(page.frameLocator("iframe").locator("h2")).toContainText(title);
  await expect(page.frameLocator("iframe").locator("img")).toHaveCount(0);
  const { origin } = new URL(baseURL);
  expect(requests.filter((url) => !url.replace("blob:", "").startsWith(origin))).toEqual([]);
});
