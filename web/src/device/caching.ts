/** The page's side of the service worker: the first download, and updates. */
import { build } from "./build";
import type { News, Order } from "./service-worker";
import { status } from "./status.svelte";

const RETRY_AFTER = 3000;
const RELOAD_WITHIN = 5000;
const UPDATE_EVERY = 3_600_000;
const NUDGE_EVERY = 10_000;

let registration: ServiceWorkerRegistration | undefined;
/** The build that the first visit downloads. A host's cache may have sent the page of another. */
let downloaded = build.id;

const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));
const order = (worker: ServiceWorker | null | undefined, what: Order) => worker?.postMessage(what);

/** Move to the waiting build. The page reloads when it has taken over. */
export function applyUpdate(): void {
  order(registration?.waiting, "activate");
}

/** Resolves when Python may start: its files are cached, or else cannot be. */
export async function cacheFiles(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.getRegistration(build.root);
  } catch {
    status.downloadFault = "forbidden";
    return;
  }
  // That of a site in a folder above this one is not ours.
  if (registration?.scope !== build.root) registration = undefined;
  const installed = !!registration?.active;
  if (installed && registration?.waiting) {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    applyUpdate();
    await pause(RELOAD_WITHIN);
  }
  // Firefox ends a service worker that has had no event for a minute, even in a download.
  setInterval(() => order(registration?.installing, "stay"), NUDGE_EVERY);
  const settled = new Promise<void>((resolve) => hearNews(resolve));
  if (!installed) {
    status.downloading = true;
    await Promise.race([install(), settled]);
    status.downloading = false;
    if (!registration?.active) return;
    status.justDownloaded = true;
  }
  if (installed ? wasForced() : downloaded !== build.id) {
    // This page came past the service worker, and may need files that it does not hold.
    location.reload();
    await pause(RELOAD_WITHIN);
  }
  watchForUpdates(registration!);
  order(registration!.active, "repair");
}

/** Whether the page came by a forced reload. It says so once, so that reloads cannot go on. */
function wasForced(): boolean {
  const forced = !navigator.serviceWorker.controller && !history.state?.forced;
  if (forced || history.state?.forced) history.replaceState({ forced }, "");
  return forced;
}

function reloadIfPlaying(): void {
  // A tab that has given way to another would take the game back.
  if (!status.halt) location.reload();
}

/** Follow this build's download. Calls back if it cannot finish for want of room. */
function hearNews(onfull: () => void): void {
  new BroadcastChannel(`spades ${build.root}`).onmessage = ({ data }: MessageEvent<News>) => {
    if (status.downloading) downloaded = data.build;
    else if (data.build !== build.id) return;
    if ("fault" in data) {
      status.downloadFault = data.fault;
      if (data.fault === "full") onfull();
    } else {
      status.cached = Math.max(status.cached, data.cached);
      status.downloadFault = null;
      status.offlineReady ||= data.cached === 1 && !status.downloading;
    }
  };
}

/** Try until the first build is whole, or the browser refuses it. */
async function install(): Promise<void> {
  while (status.downloadFault !== "full") {
    try {
      registration = await navigator.serviceWorker.register(`${build.root}service-worker.js`);
      const { installing, waiting, active } = registration;
      if (await activates((installing ?? waiting ?? active)!)) return;
    } catch (error) {
      if (!(error instanceof TypeError)) {
        status.downloadFault = "forbidden";
        return;
      }
      status.downloadFault = "network";
    }
    await pause(RETRY_AFTER);
  }
}

function activates(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const check = () => {
      if (["activated", "redundant"].includes(worker.state)) resolve(worker.state === "activated");
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const { active } = registration;
  navigator.serviceWorker.oncontrollerchange = () =>
    navigator.serviceWorker.controller !== active && reloadIfPlaying();
  const note = () => (status.updateWaiting = !!registration.waiting);
  const follow = () => registration.installing?.addEventListener("statechange", note);
  registration.addEventListener("updatefound", follow);
  follow();
  note();
  // With no signal there is no update to find.
  const look = () => void registration.update().catch(() => {});
  look();
  setInterval(look, UPDATE_EVERY);
  addEventListener("online", () => {
    look();
    order(registration.active, "repair");
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) look();
    else if (isQuiet()) applyUpdate();
  });
}

/** Home, with no sheet open, has nothing that a reload would interrupt. */
function isQuiet(): boolean {
  return location.hash.length <= "#/".length && !document.querySelector("dialog[open]");
}
