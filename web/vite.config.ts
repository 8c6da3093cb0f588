import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const licenceFiles = [
  "../LICENSE",
  "../third_party/NOTICES.md",
  "../third_party/mdi/APACHE-2.0",
  ...[
    "preact",
    "@preact/signals",
    "idb",
    "fflate",
    "js-yaml",
    "jschardet",
    "pako",
    "zstddec",
    "@zip.js/zip.js",
  ].map((name) => `node_modules/${name}/LICENSE`),
];

const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const source = licenceFiles.map((file) => readFileSync(file, "utf8")).join("\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

const offlineFiles: Plugin = {
  name: "offline-files",
  enforce: "post",
  generateBundle(_, bundle) {
    const worker = bundle["offline.js"];
    const files = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
    if (worker?.type !== "chunk") this.error("the service worker was not built");
    worker.code = worker.code.replace("BUILT_FILES", JSON.stringify(files));
  },
};

// Relative addresses let the page live under any path.
export default defineConfig({
  base: "./",
  plugins: [licences, offlineFiles],
  build: {
    target: "es2022",
    rollupOptions: {
      input: { index: "index.html", offline: "src/offline.ts" },
      output: {
        manualChunks: { jschardet: ["jschardet"] },
        // A service worker serves the folder that it lies in.
        entryFileNames: ({ name }) =>
          name === "offline" ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
});
