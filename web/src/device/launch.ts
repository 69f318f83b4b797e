/** Starts the app's worker. Only one tab has one: the newest takes over from the others. */
import { proxy, type Remote, wrap } from "comlink";
import { build } from "./build";
import { cacheFiles } from "./caching";
import { status } from "./status.svelte";
import type { AppWorker } from "./worker/app";

let worker: Worker | undefined;

function halt(title: string, text: string, action = "Try again"): void {
  worker?.terminate();
  status.halt ??= { title, text, action };
}

const giveWay = () =>
  halt(
    "Open in another tab",
    "Spades is now playing in another tab. Nothing is lost.",
    "Play here",
  );

/** Resolves once this tab holds the lock. The store also refuses any write from an older tab. */
function takeOver(): Promise<void> {
  return new Promise((held) => {
    const keep = () => new Promise(() => held());
    navigator.locks.request(`spades ${build.root}`, { steal: true }, keep).catch((error) => {
      // A browser that refuses locks refuses storage too, which the worker will explain.
      if (error.name === "AbortError") giveWay();
      held();
    });
  });
}

async function start(): Promise<Remote<AppWorker> | undefined> {
  if (!isSecureContext) {
    halt("Spades needs HTTPS", "A browser keeps an app offline only from an https:// address.");
    return;
  }
  await Promise.all([takeOver(), cacheFiles()]);
  if (status.halt) return;
  worker = new Worker(new URL("./worker/app.ts", import.meta.url), { type: "module" });
  worker.onerror = () => halt("Spades has stopped", "Your games are saved.");
  const remote = wrap<AppWorker>(worker);
  const fault = await remote.start(build, proxy(giveWay)).catch((error) => {
    console.error(error);
    return status.offlineReady
      ? "This browser could not run it. Close other apps and tabs, or update the browser."
      : "Some of its files are missing. Connect to the internet, and try again.";
  });
  if (fault) halt("Spades cannot start", fault);
  status.running = !status.halt;
  return remote;
}

/** The running worker. If it cannot start, this never resolves and `status.halt` says why. */
export const started = new Promise<Remote<AppWorker>>((resolve) => {
  void start().then((remote) => remote && status.running && resolve(remote));
});
