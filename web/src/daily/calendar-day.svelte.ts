import { createSubscriber } from "svelte/reactivity";
import { today } from "./days";

const CHECK_EVERY = 30_000;

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, CHECK_EVERY);
  document.addEventListener("visibilitychange", update);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", update);
  };
});

/** `today`, for a screen that may be left open past midnight. */
export function liveToday(): string {
  subscribe();
  return today();
}
