import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const files = ["../LICENSE", "../third_party/NOTICES.md", "../third_party/mdi/APACHE-2.0"];
    const source = files.map((file) => readFileSync(file, "utf8")).join("\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

// Relative addresses let the page live under any path.
export default defineConfig({
  base: "./",
  plugins: [licences],
  worker: { format: "es" },
  build: { target: "es2022" },
});
