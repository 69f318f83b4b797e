/**
 * An image of Python's memory with Spades imported, which spares later starts all the importing.
 * It is made on the device, since it is too large to download, and holds nothing of the player's.
 * It is only ever a short cut: whatever goes wrong with it, Python starts the long way.
 */
import type { Build } from "../build";

/** The service worker keeps whatever ends in its own build's id, and drops the rest. */
const keyOf = (build: Build) => `${build.root}python/image?${build.id}`;
const cacheOf = (build: Build) => caches.open(`spades ${build.root}`);

export async function loadImage(build: Build): Promise<ArrayBuffer | undefined> {
  try {
    const kept = await (await cacheOf(build)).match(keyOf(build));
    if (!kept) return undefined;
    // A buffer that Chromium itself made would not be freed by `transfer`, so this makes its own.
    const blob = await kept.blob();
    const [image, reader] = [new Uint8Array(blob.size), blob.stream().getReader()];
    for (let at = 0, part; !(part = await reader.read()).done; at += part.value.length)
      image.set(part.value, at);
    return image.buffer;
  } catch {
    return undefined;
  }
}

export async function keepImage(build: Build, make: () => BufferSource): Promise<void> {
  try {
    const image = new Response(make());
    await (await cacheOf(build)).put(keyOf(build), image);
  } catch (error) {
    console.warn("Python's image could not be kept", error);
  }
}
