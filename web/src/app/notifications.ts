import { settings } from "./settings.svelte";

export const canNotify = "Notification" in window && isSecureContext;

/** Tell a player who has asked for it that a table is waiting for them. */
export async function notifyOfTurn(code: string, company: string[]): Promise<void> {
  if (!(settings.notify && canNotify && Notification.permission === "granted")) return;
  const options = { body: `With ${company.join(", ")}`, tag: code };
  // A phone shows only a service worker's notifications, and a server's page has none.
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker) return worker.showNotification("Your turn at Spades", options);
  try {
    new Notification("Your turn at Spades", options).onclick = () => {
      focus();
      location.hash = `/t/${code}`;
    };
  } catch {
    // The tab's title still says so.
  }
}
