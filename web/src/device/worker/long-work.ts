/** Hands long work to the second worker, and ends that worker to free its memory. */
import { proxy, type Remote, wrap } from "comlink";
import type { Build } from "../build";
import type { ThinkerWorker } from "./thinker";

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
    let current = true;
    try {
      return await new Promise((resolve, reject) => {
        this.#abandon = reject;
        // Python frees its callback when the work ends, and a report may still be on its way.
        const report = proxy((done: number) => void (current && onprogress(done)));
        thinker.remote.think(this.#build, work, report).then(resolve, (error) => {
          reject(error);
          this.interrupt();
        });
      });
    } finally {
      current = false;
      if (thinker === this.#thinker) this.#idle = setTimeout(() => this.interrupt(), IDLE);
    }
  }

  interrupt(): void {
    this.#thinker?.worker.terminate();
    this.#thinker = undefined;
    this.#abandon?.(new Error("The second worker has ended"));
  }

  #start() {
    const worker = new Worker(new URL("./thinker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      this.interrupt();
    };
    return { worker, remote: wrap<ThinkerWorker>(worker) };
  }
}
