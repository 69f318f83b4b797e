import { onEveryTap } from "./taps";

/** Keeps the screen on, until the returned function is called. */
export function keepAwake(): () => void {
  const done = new AbortController();
  let lock: Promise<WakeLockSentinel | void> = Promise.resolve();
  // A browser drops the lock whenever the page is hidden, and Safari grants one only after a tap.
  const request = () => {
    lock = lock.then((held) =>
      held?.released === false ? held : navigator.wakeLock?.request("screen").catch(() => {}),
    );
  };
  request();
  onEveryTap(request, done.signal);
  document.addEventListener("visibilitychange", request, { signal: done.signal });
  return () => {
    done.abort();
    void lock.then((held) => held?.release());
  };
}
