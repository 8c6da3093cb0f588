// What a user does on the page, and sees there.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

export const morphy = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";
export const twoRooks = "k7/8/K7/8/8/8/8/6RR w - -";
export const helpmate = "white Kc7 Pg7 black Ke6 Ph2 h#2";
/** No search ends on it. */
export const endless = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - within 30;";

export class User {
  constructor(readonly page) {}

  at = (id) => this.page.locator(`#${id}`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  field = (label) => this.page.getByLabel(label, { exact: true });
  press = (name) => this.button(name).click();
  sees = (id, text) => expect(this.at(id)).toHaveText(text);
  hasText = (text) => expect(this.at("text")).toHaveValue(text);

  /** The first mention of a move in the solution. */
  follow = (name) =>
    this.at("outcome").locator(".move").getByText(name, { exact: true }).first().click();
  chooseSet = (label) => this.field("Set").selectOption({ label });
  sets = () => expect(this.field("Set").locator("option"));

  /** "Problem" is the Mate tab with a helpmate. */
  async visit(tab = "Mate") {
    await this.page.goto("./");
    await this.press(tab === "Problem" ? "Mate" : tab);
    await expect(this.at("verdict")).toHaveClass(/good/);
    await expect(this.at("text")).not.toHaveValue("");
    if (tab === "Problem") await this.paste(helpmate);
  }

  async confirm(button, answer) {
    await this.press(button);
    await this.press(answer);
  }

  async playLink() {
    await this.press("Play link");
    return this.copied("Copy play link");
  }

  async signIn(link, name) {
    await this.page.goto(new URL("licences.txt", link).href);
    await this.page.goto(link);
    await this.field("Your name").fill(name);
    await this.press("Start");
    await this.settle();
  }

  /** Two taps on one spot, whatever is there by the second. */
  async doubleTap(name) {
    await this.button(name).hover();
    for (const pause of [120, 0]) {
      await this.page.mouse.down();
      await this.page.mouse.up();
      await this.page.waitForTimeout(pause);
    }
  }

  async reload() {
    await this.settle();
    await this.page.reload();
    await this.settle();
  }

  /** Waits until the latest change is drawn and stored. */
  settle() {
    return expect(this.at("stage")).toHaveAttribute("aria-busy", "false");
  }

  async paste(text) {
    await this.at("text").fill(text);
    await this.settle();
  }

  async solve(verdict) {
    await this.press("Solve");
    await this.sees("verdict", verdict);
  }

  /** A square's name, or a grid's row and column. It is found by the picture's own geometry. */
  async pointOf(square, { columns = 8, rows = 8, flipped = false } = {}) {
    await this.settle();
    await this.at("board").scrollIntoViewIfNeeded();
    const box = await this.at("board").boundingBox();
    const cell = await this.page.evaluate(() => {
      const svg = document.querySelector("#board svg");
      return (40 * svg.getBoundingClientRect().width) / svg.viewBox.baseVal.width;
    });
    const [row, column] =
      typeof square === "string" ? [rows - square.slice(1), square.charCodeAt(0) - 97] : square;
    const way = flipped ? -cell : cell;
    return [
      box.x + box.width / 2 + (column - (columns - 1) / 2) * way,
      box.y + box.height / 2 + (row - (rows - 1) / 2) * way,
    ];
  }

  async click(square, board?) {
    await this.page.mouse.click(...(await this.pointOf(square, board)));
  }

  async dragBetween(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 3 });
    await this.page.mouse.up();
  }

  async drag(from, to, board?) {
    await this.dragBetween(await this.pointOf(from, board), await this.pointOf(to, board));
  }

  /** Moves such as "a1a6", each by two clicks. */
  async move(moves, board?) {
    for (const move of moves.split(" ")) {
      await this.click(move.slice(0, 2), board);
      await this.click(move.slice(2), board);
    }
  }

  open(name, content = readFileSync(`../examples/${name}`)) {
    const file = { name, mimeType: "", buffer: Buffer.from(content) };
    return this.page.locator("input[type=file]").setInputFiles(file);
  }

  async copied(button) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(button);
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  async downloaded(button) {
    return (await this.download(button)).text;
  }
}

/** `stranger` has a browser of their own. No page may throw. */
export const test = base.extend({
  async user({ page }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new User(page));
    expect(errors).toEqual([]);
  },
  async stranger({ browser }, use) {
    const context = await browser.newContext();
    await use(new User(await context.newPage()));
    await context.close();
  },
});
