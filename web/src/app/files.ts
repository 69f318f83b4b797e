import { writable } from "svelte/store";
import type { Download } from "../api/messages";

/** Safari reads a download's address some time after the click. */
const ADDRESS_LASTS = 60_000;

/** A file that took so long to make that sharing it needs another tap. `ReadyFile` asks for it. */
export const ready = writable<{ name: string; answer(wanted: boolean): void } | null>(null);

/** A phone's share sheet can save a file. A computer's cannot, and its downloads are sound. */
export function canShare(file: File): boolean {
  const isComputer = /Macintosh|Windows/.test(navigator.userAgent) && navigator.maxTouchPoints < 2;
  return !isComputer && !!navigator.canShare?.({ files: [file] });
}

export function saveFile({ name, text }: Download): ReturnType<typeof save> {
  return save(new File([text], name, { type: "application/octet-stream" }));
}

/** Hand the player a file, and say how, or null if they declined. */
export async function save(file: File): Promise<"shared" | "downloaded" | null> {
  // An iPhone's installed app may ignore a download.
  if (canShare(file)) {
    if (navigator.userActivation?.isActive === false) {
      const wanted = await new Promise((answer) => ready.set({ name: file.name, answer }));
      ready.set(null);
      if (!wanted) return null;
    }
    try {
      await navigator.share({ files: [file] });
      return "shared";
    } catch (error) {
      // Otherwise it is Chromium, which shares only some kinds of file.
      if ((error as Error).name === "AbortError") return null;
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LASTS);
  return "downloaded";
}
