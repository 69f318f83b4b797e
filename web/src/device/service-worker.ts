/**
 * Keeps one build's files, and answers every request from them. A build installs only once each
 * of its files is cached and matches its hash. This script can import nothing but types.
 */
interface SiteFile {
  hash: string;
  size: number;
}

/** `spades site` puts this at the head of the script. */
declare const SPADES_BUILD: { id: string; files: Record<string, SiteFile> };

/** What this tells the page: how much of a build is cached, from 0 to 1, or why it stopped. */
export type News = { build: string } & ({ cached: number } | { fault: Fault });
/** "altered" means that the host sent a file which is not this build's. */
export type Fault = "network" | "altered" | "full";
/** What the page asks: to fetch missing files again, to take over, or only to stay running. */
export type Order = "repair" | "activate" | "stay";

interface WorkerEvent extends Event {
  data: Order;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** A download that brings nothing for this long is given up, and tried again by the page. */
const STALL = 30_000;
const LANES = 4;

class Altered extends Error {}

const { id, files } = SPADES_BUILD;
const root = self.registration.scope;
const name = `spades ${root}`;
const news = new BroadcastChannel(name);

/**
 * Builds share one cache, so an update fetches only the files that have changed. A file that is
 * named by its content is kept as it came, under its own address: only then does Chromium keep its
 * compiled code too.
 */
const keyOf = (path: string) =>
  root + path + (/^(assets|python)\//.test(path) ? "" : `?${files[path].hash}`);

async function download(path: string, onbytes: (count: number) => void): Promise<Response> {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), STALL);
  const response = await fetch(root + path, { cache: "no-cache", signal: stop.signal });
  const reader = response.clone().body!.getReader();
  const chunks = [];
  for (let part; !(part = await reader.read()).done;) {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALL);
    chunks.push(part.value);
    onbytes(part.value.length);
  }
  clearTimeout(timer);
  const content = await new Blob(chunks).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== files[path].hash) throw new Altered(`${path} is not this build's`);
  const sent = response.headers.get("Content-Type");
  const type = path.endsWith(".wasm") ? "application/wasm" : sent;
  // A page cannot be opened from a response that was redirected.
  if (type === sent && !response.redirected) return response;
  return new Response(content, { headers: type ? { "Content-Type": type } : {} });
}

async function fill(): Promise<void> {
  const sizeOf = (paths: string[]) => paths.reduce((sum, path) => sum + files[path].size, 0);
  try {
    const cache = await caches.open(name);
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    const missing = Object.keys(files).filter((path) => !kept.has(keyOf(path)));
    const total = sizeOf(Object.keys(files));
    let done = total - sizeOf(missing);
    const percent = () => Math.min(Math.floor((100 * done) / total), 99);
    const onbytes = (count: number) => {
      const before = percent();
      done += count;
      if (percent() > before)
        news.postMessage({ build: id, cached: percent() / 100 } satisfies News);
    };
    const lanes = Array.from({ length: LANES }, async () => {
      for (let path; (path = missing.shift());)
        await cache.put(keyOf(path), await download(path, onbytes));
    });
    // A lane that fails leaves the others to finish, so the next try has less to fetch.
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
    news.postMessage({ build: id, cached: 1 } satisfies News);
  } catch (error) {
    const isFull = (error as Error).name === "QuotaExceededError";
    const fault = isFull ? "full" : error instanceof Altered ? "altered" : "network";
    news.postMessage({ build: id, fault } satisfies News);
    throw error;
  }
}

async function dropOtherBuilds(): Promise<void> {
  if (self.registration.installing || self.registration.waiting) return;
  const cache = await caches.open(name);
  const wanted = new Set(Object.keys(files).map(keyOf));
  for (const key of await cache.keys())
    if (!wanted.has(key.url) && !key.url.endsWith(`?${id}`)) await cache.delete(key);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherBuilds().finally(() => self.clients.claim())),
);

self.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(self.skipWaiting());
  if (event.data === "repair") event.waitUntil(fill());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(root.length) || "index.html";
  if (request.method !== "GET" || !request.url.startsWith(root) || !Object.hasOwn(files, path))
    return;
  const found = caches.match(keyOf(path), { cacheName: name, ignoreVary: true });
  event.respondWith(found.then((response) => response ?? fetch(request)));
});
