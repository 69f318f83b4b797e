/** Putting the app on the Home Screen, and asking the browser to keep its storage. */
import { MediaQuery } from "svelte/reactivity";
import { status } from "./status.svelte";

type Offer = Event & { prompt(): Promise<unknown> };

const standalone = new MediaQuery("(display-mode: standalone)");
let offer = $state.raw<Offer | null>(null);
let justInstalled = $state(false);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event as Offer;
});
addEventListener("appinstalled", () => {
  justInstalled = true;
  void askToPersist();
});

export const installing = {
  get done() {
    return standalone.current || justInstalled;
  },
  /** Whether the browser has a dialog of its own for it. Safari has none. */
  get offered() {
    return offer !== null;
  },
  /** An iPad calls itself a Mac. */
  onIos: /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1,
  prompt() {
    void offer?.prompt();
    offer = null;
  },
};

export async function askToPersist(): Promise<void> {
  status.persistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
