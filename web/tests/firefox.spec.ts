// Playwright drives only its own build of Firefox, so Debian's is driven by Puppeteer.
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

test("Firefox solves a puzzle of each kind", async ({ baseURL }) => {
  test.slow();
  const executablePath = execFileSync("sh", ["-c", "command -v firefox-esr"]).toString().trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const verdict = () => page.evaluate(() => document.getElementById("verdict")?.textContent);
    await page.goto(baseURL);
    for (const [tab, expected] of ["Mate in 2", "Sound", "Toll 3", "4 moves"].entries()) {
      await page.locator(`nav button:nth-child(${tab + 1})`).click();
      await expect.poll(verdict).toBe(expected);
      await page.waitForSelector("#board svg");
    }
  } finally {
    await browser.close();
  }
});
