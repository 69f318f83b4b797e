/**
 * An image of Python's memory with Spades imported, which spares later starts all the importing.
 * It is made on the device, since it is too large to download, and holds nothing of the player's.
 */
import type { Build } from "../build";
import type { Pyodide, Runtime } from "./pyodide";

/** A library's function that Python has looked up: its place in the function table, and its name. */
type Link = [place: number, library: string, symbol: string];

export interface Image {
  memory: Uint8Array;
  links: Link[];
}

/** The service worker keeps whatever ends in its own build's id, and drops the rest. */
const keyOf = (build: Build) => `${build.root}python/image?${build.id}`;
const cacheOf = (build: Build) => caches.open(`spades ${build.root}`);

export async function loadImage(build: Build): Promise<Image | undefined> {
  try {
    const kept = await (await cacheOf(build)).match(keyOf(build));
    if (!kept) return;
    const links = JSON.parse(kept.headers.get("Links")!);
    return { memory: new Uint8Array(await kept.arrayBuffer()), links };
  } catch {
    return undefined;
  }
}

/** Keep an image, given where the function table ended before Python began. */
export async function keepImage(build: Build, python: Pyodide, runtime: Runtime, from: number) {
  const links = linksOf(runtime, from);
  const image = new Response(python.makeMemorySnapshot(), {
    headers: { Links: JSON.stringify(links) },
  });
  await (await cacheOf(build)).put(keyOf(build), image);
}

export async function dropImage(build: Build): Promise<void> {
  await (await cacheOf(build)).delete(keyOf(build));
}

/** Memory holds functions by their place in the table, so each must get the same place again. */
export function relink(runtime: Runtime, links: Link[]): void {
  for (const [place, library, symbol] of links)
    if (runtime.addFunction(runtime.preloadedWasm[library][symbol]) !== place)
      throw new Error(`${symbol} has moved`);
}

function linksOf({ wasmTable, preloadedWasm }: Runtime, from: number): Link[] {
  const names = new Map<unknown, [string, string]>();
  for (const [library, exports] of Object.entries(preloadedWasm))
    for (const [symbol, exported] of Object.entries(exports))
      names.set(exported, [library, symbol]);
  return Array.from({ length: wasmTable.length - from }, (_, index) => {
    const name = names.get(wasmTable.get(from + index));
    if (!name) throw new Error("A function that no library exports cannot be put in an image");
    return [from + index, ...name];
  });
}
