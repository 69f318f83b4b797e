/**
 * An image of Python's memory with Spades warmed up, which spares later starts all that work.
 * It is made on the device, since it is too large to download, and holds nothing of the player's.
 */
import type { Build } from "../build";
import type { Runtime } from "./pyodide";

/** Kept beside the image's two parts: an archive of the files that it needs, then the memory. */
interface Label {
  browser: string;
  /** The length of the function table. Memory holds places in it, which move with the trampoline. */
  functions: number;
  memoryBytes: number;
  archive: Part;
  /** The stretches of memory that are not all zero. The rest is never touched, and takes no room. */
  memory: Part[];
}

interface Part {
  at: number;
  length: number;
  sum: number;
}

const PAGE = 65_536;

/** The service worker keeps whatever ends in its own build's id, and drops the rest. */
const keyOf = (build: Build) => `${build.root}python/image?${build.id}`;
const cacheOf = (build: Build) => caches.open(`spades ${build.root}`);

export class Image {
  constructor(
    private label: Label,
    private blob: Blob,
  ) {}

  /** The image that this browser, at this version, has made. */
  static async find(build: Build): Promise<Image | undefined> {
    // A browser that keeps no files has no image.
    const kept = await (await cacheOf(build).catch(() => {}))?.match(keyOf(build));
    const label: Label | null = JSON.parse(kept?.headers.get("Label") ?? "null");
    if (kept && label?.browser === navigator.userAgent) return new Image(label, await kept.blob());
  }

  async archive(): Promise<Uint8Array<ArrayBuffer>> {
    const archive = new Uint8Array(this.label.archive.length);
    await fill(archive, this.blob.slice(0, archive.length), this.label.archive.sum);
    return archive;
  }

  /** Stream the memory into place, so that it is never held twice. */
  async restore(runtime: Runtime): Promise<void> {
    const { functions, memoryBytes, archive, memory } = this.label;
    if (functions !== runtime.wasmTable.length) throw new Error("The image is of another runtime");
    runtime.growMemory(memoryBytes);
    let from = archive.length;
    for (const { at, length, sum } of memory) {
      const stretch = new Uint8Array(runtime.HEAP8.buffer, at, length);
      await fill(stretch, this.blob.slice(from, (from += length)), sum);
    }
  }
}

/** `functions` is the table's length before Python ran. A full device goes without an image. */
export async function keepImage(
  build: Build,
  runtime: Runtime,
  functions: number,
  archive: Uint8Array<ArrayBuffer>,
): Promise<void> {
  const memory = stretchesOf(runtime.HEAP8.buffer as ArrayBuffer);
  const partOf = (bytes: Uint8Array) => ({
    at: bytes.byteOffset,
    length: bytes.length,
    sum: sumOf(bytes),
  });
  const label: Label = {
    browser: navigator.userAgent,
    functions,
    memoryBytes: runtime.HEAP8.length,
    archive: partOf(archive),
    memory: memory.map(partOf),
  };
  try {
    const headers = { Label: JSON.stringify(label) };
    const cache = await cacheOf(build);
    await cache.put(keyOf(build), new Response(new Blob([archive, ...memory]), { headers }));
  } catch (error) {
    console.warn("Python's image could not be kept", error);
  }
}

export async function dropImage(build: Build): Promise<void> {
  await (await cacheOf(build).catch(() => {}))?.delete(keyOf(build));
}

function stretchesOf(memory: ArrayBuffer): Uint8Array<ArrayBuffer>[] {
  const stretches = [];
  for (let start = 0, at = 0; at <= memory.byteLength; at += PAGE) {
    if (at < memory.byteLength && new Int32Array(memory, at, PAGE / 4).some(Boolean)) continue;
    if (at > start) stretches.push(new Uint8Array(memory, start, at - start));
    start = at + PAGE;
  }
  return stretches;
}

async function fill(target: Uint8Array, source: Blob, sum: number): Promise<void> {
  const reader = source.stream().getReader();
  for (let at = 0, part; !(part = await reader.read()).done; at += part.value.length)
    target.set(part.value, at);
  if (sumOf(target) !== sum) throw new Error("The image is damaged");
}

/** A digest from `crypto.subtle` would copy its input, and take several times as long. */
function sumOf(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = words.length;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}
