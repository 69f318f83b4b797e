/**
 * Hands long work to the second worker, and ends that worker to free its memory.
 * This runs in the page: in Firefox, a worker that starts another sometimes freezes for good.
 */
import { proxy, type Remote, wrap } from "comlink";
import type { Build } from "./build";
import type { ThinkerWorker } from "./worker/thinker";

const IDLE = 10_000;

export class LongWork {
  #build: Build;
  #thinker?: { worker: Worker; remote: Remote<ThinkerWorker> };
  #idle?: ReturnType<typeof setTimeout>;
  #abandon?: (reason: Error) => void;

  constructor(build: Build) {
    this.#build = build;
  }

  async think(work: string, onprogress: (done: number) => void): Promise<string> {
    clearTimeout(this.#idle);
    const thinker = (this.#thinker ??= this.#start());
    try {
      return await new Promise((resolve, reject) => {
        this.#abandon = reject;
        const report = proxy((done: number) => void onprogress(done));
        thinker.remote.think(this.#build, work, report).then(resolve, (error) => {
          reject(error);
          this.interrupt();
        });
      });
    } finally {
      if (thinker === this.#thinker) this.#idle = setTimeout(() => this.interrupt(), IDLE);
    }
  }

  interrupt(): void {
    this.#thinker?.worker.terminate();
    this.#thinker = undefined;
    this.#abandon?.(new Error("The second worker has ended"));
  }

  #start() {
    const worker = new Worker(new URL("./worker/thinker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      this.interrupt();
    };
    return { worker, remote: wrap<ThinkerWorker>(worker) };
  }
}
