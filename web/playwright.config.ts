import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();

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
