/** Starts the app's worker. Only one tab has one: the newest takes over from the others. */
import { proxy, type Remote, wrap } from "comlink";
import { build, onAppleWebKit } from "./build";
import { cacheFiles } from "./caching";
import type { Halt } from "./halts";
import { within } from "./patience";
import { hasGivenUp, needsPlainWay, noteStarts, starts, watched } from "./starts";
import { status } from "./status.svelte";
import type { AppWorker } from "./worker/app";
import { dropImage } from "./worker/image";
import type { Stage } from "./worker/python";

/** How many seconds one stage of a start may take. After the plain way there is none left. */
const PATIENCE = { image: 20, usual: 60, plain: 180 };

const NEEDS = {
  WebAssembly: "WebAssembly" in window,
  "Web Workers": "Worker" in window,
  "Web Locks": !!navigator.locks,
  IndexedDB: "indexedDB" in window,
  DecompressionStream: "DecompressionStream" in window,
};

export const lacking = Object.entries(NEEDS).flatMap(([name, has]) => (has ? [] : name));

let worker: Worker | undefined;

export const endWorker = () => worker?.terminate();

function halt(why: Halt, cause?: string): void {
  endWorker();
  status.running = false;
  if (why === "stopped") void dropImage(build);
  // A browser that refuses storage altogether has already refused the service worker.
  if (why === "lost" && status.downloadFault === "forbidden") why = "forbidden";
  status.halt ??= { why, cause };
}

/** Resolves once this tab holds the lock. The store also refuses any write from an older tab. */
function takeOver(): Promise<void> {
  return new Promise((held) => {
    const keep = () => new Promise(() => held());
    navigator.locks.request(`spades ${build.root}`, { steal: true }, keep).catch((error) => {
      // A browser that refuses locks refuses storage too, which the worker will explain.
      if (error.name === "AbortError") halt("superseded");
      held();
    });
  });
}

/** Start Python in a new worker. The plain way uses no image and no WebAssembly GC. */
export function startWorker(plain: boolean, withStore: boolean): Promise<Remote<AppWorker>> {
  const [began, patience] = [performance.now(), plain ? PATIENCE.plain : PATIENCE.usual];
  const way = { plain, withStore, avoidWasmGc: plain || onAppleWebKit };
  endWorker();
  const mine = (worker = new Worker(new URL("./worker/app.ts", import.meta.url), {
    type: "module",
  }));
  const remote = wrap<AppWorker>(mine);
  return watched((onstage) =>
    within(patience, async (alive) => {
      const reach = (stage: Stage) => {
        onstage(stage);
        alive(stage === "loading the image" ? PATIENCE.image : patience);
      };
      const how = await new Promise<Awaited<ReturnType<AppWorker["start"]>>>((resolve, reject) => {
        const stop = (why: Halt, cause?: string) => {
          if (status.running || why !== "stopped") halt(why, cause);
          reject(new Error(cause));
        };
        mine.onerror = (event) => {
          event.preventDefault();
          stop("stopped", event.message ?? "The worker could not be loaded");
        };
        remote.start(build, way, proxy(reach), proxy(stop)).then(resolve, reject);
      });
      status.start = { ...how, seconds: (performance.now() - began) / 1000 };
      return remote;
    }),
  );
}

/** The quick way, unless it has failed before or fails now. */
async function startEitherWay(): Promise<Remote<AppWorker>> {
  if (!needsPlainWay()) {
    try {
      const remote = await startWorker(false, true);
      if (status.start?.fromImage) noteStarts({ setbacks: 0 });
      return remote;
    } catch (error) {
      if (status.halt) throw error;
      console.warn("Python could not start with its image", error);
      noteStarts({ fault: String(error) });
    }
  }
  await dropImage(build);
  const remote = await startWorker(true, true);
  noteStarts({ unfinished: 0, setbacks: starts.setbacks + 1 });
  return remote;
}

async function start(): Promise<Remote<AppWorker> | void> {
  if (!isSecureContext) return halt("insecure");
  if (lacking.length) return halt("lacking", `Missing: ${lacking.join(", ")}`);
  await Promise.all([takeOver(), cacheFiles()]);
  if (hasGivenUp()) halt("killed", starts.fault);
  if (status.halt) return;
  const remote = await startEitherWay().catch((error) =>
    halt(status.offlineReady ? "failed" : "incomplete", String(error)),
  );
  if (status.halt) return endWorker();
  status.running = true;
  return remote;
}

/** The running worker. If it cannot start, this never resolves and `status.halt` says why. */
export const started = new Promise<Remote<AppWorker>>((resolve) => {
  void start().then((remote) => remote && resolve(remote));
});
