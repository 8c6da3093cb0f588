import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The shell is Chromium without its windows and tabs, so it opens a page at less cost.
const find = "command -v chromium-headless-shell || command -v chromium";
const chromium = process.env.CHROMIUM ?? execFileSync("sh", ["-c", find]).toString().trim();

// The page is served under a sub-path, as a static host may.
export default defineConfig({
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  use: {
    baseURL: "http://127.0.0.1:4317/some/path/",
    launchOptions: { executablePath: chromium },
    permissions: ["clipboard-read", "clipboard-write"],
    actionTimeout: 15_000,
  },
  webServer: {
    command: "npx vite preview --host 127.0.0.1 --port 4317 --strictPort --base /some/path/",
    url: "http://127.0.0.1:4317/some/path/",
  },
});
