// Playwright drives only its own build of Firefox, so Debian's is driven by Puppeteer.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { zipSync } from "fflate";
import puppeteer from "puppeteer-core";

/** Print then writes a PDF, with no dialog. */
function printingTo(path) {
  const printer = "print.printer_Mozilla_Save_to_PDF";
  return {
    "print.always_print_silent": true,
    print_printer: "Mozilla Save to PDF",
    [`${printer}.print_to_file`]: true,
    [`${printer}.print_to_filename`]: path,
  };
}

function userOf(page) {
  const text = (id) => page.evaluate((one) => document.getElementById(one)?.textContent, id);
  const user = {
    sees: (id, pattern) => expect.poll(() => text(id)).toMatch(pattern),
    settle: () => page.waitForSelector("#stage[aria-busy=false]"),
    press: (name) =>
      page
        .locator(`::-p-xpath(//button[normalize-space()="${name}" and not(@aria-disabled)])`)
        .click(),
    tick: (name) => page.locator(`::-p-xpath(//label[starts-with(., "${name}")]/input)`).click(),
    async move(squares) {
      for (const [file, rank] of squares.split(" ")) {
        await user.settle();
        const { x, y, width } = await (await page.$("#board")).boundingBox();
        const along = (cells) => width / 2 + (cells - 3.5) * (width / 9);
        await page.mouse.click(x + along(file.charCodeAt(0) - 97), y + along(8 - rank));
      }
    },
  };
  return user;
}

test("the main jobs are done in Firefox", async ({ baseURL }, info) => {
  test.slow();
  mkdirSync(info.outputDir, { recursive: true });
  const pdf = info.outputPath("sheet.pdf");
  const executablePath = execFileSync("sh", ["-c", "command -v firefox-esr"]).toString().trim();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: printingTo(pdf),
    defaultViewport: { width: 1280, height: 900 },
  });
  try {
    const page = await browser.newPage();
    const user = userOf(page);
    await page.goto(baseURL);

    await test.step("a puzzle of each kind is solved, and a move followed", async () => {
      for (const [tab, verdict] of [
        ["Walk", "Toll 3"],
        ["Tour", "4 moves"],
        ["Mate", "Mate in 2"],
      ]) {
        await user.press(tab);
        await user.sees("verdict", verdict);
      }
      await page.type("#stipulation", "#2");
      await user.press("Solve");
      await user.sees("verdict", "Sound");
      await user.press("Bf4");
      await user.sees("message", "After 1…Bf4");
    });

    await test.step("archives are opened and audited, and all outlasts a reload", async () => {
      const mates = readFileSync("../examples/mates.epd");
      for (const [name, bytes] of [
        ["a.zip", zipSync({ mates })],
        ["b.zst", execFileSync("zstd", ["-c"], { input: mates })],
      ]) {
        writeFileSync(info.outputPath(name), bytes);
        await (await page.$("input[type=file]")).uploadFile(info.outputPath(name));
        await user.sees("sets", `${name} (4)`);
      }
      await user.press("Solve all");
      await user.sees("tally", /^4 of 4/);
      await user.settle();
      await page.reload();
      await user.sees("tally", /^4 of 4/);
      await user.sees("sets", /Morphy \(1\).*a.zip.*b.zst/);
    });

    await test.step("a worksheet is printed", async () => {
      await user.tick("The whole list");
      await user.press("Worksheet");
      await user.press("Print");
      const printed = () => existsSync(pdf) && readFileSync(pdf, "latin1").includes("%%EOF");
      await expect.poll(printed, { timeout: 30_000 }).toBe(true);
      const text = execFileSync("pdftotext", [pdf, "-"]).toString();
      expect(text.match(/Checkmate in/g)).toHaveLength(4);
      expect(text.match(/\f/g)).toHaveLength(1);
      await user.press("Close");
    });

    await test.step("a pupil plays", async () => {
      await user.press("Play");
      await user.sees("pupil", /trial/);
      const pupils = await browser.newPage();
      const pupil = userOf(pupils);
      await pupils.goto(await page.evaluate(() => location.href));
      await pupils.locator("#sign-in input").fill("Ann");
      await pupil.press("Start");
      await pupil.move("a1 a6 b6 b7");
      await pupil.sees("result", /^Ann.*1 of 4 solved/);
    });
  } finally {
    await browser.close();
  }
});
