/** Builds the service worker under a fixed name. `spades site` completes it with a list of files. */
import type { Plugin } from "vite";

export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    buildStart() {
      const id = "src/device/service-worker.ts";
      this.emitFile({ type: "chunk", id, fileName: "service-worker.js" });
    },
  };
}
