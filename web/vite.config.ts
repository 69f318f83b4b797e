import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";
import { courtArt } from "./build/court-art.ts";
import { licences } from "./build/licences.ts";
import { serviceWorker } from "./build/service-worker.ts";

export default defineConfig({
  base: "./",
  plugins: [svelte(), courtArt(), licences(), serviceWorker()],
  worker: { format: "es" },
  build: { outDir: "../src/spades/server/static", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "^/(api|healthz)": { target: "http://127.0.0.1:7213", ws: true } } },
  test: { include: ["src/**/*.test.ts"], setupFiles: ["build/test-setup.ts"] },
});
