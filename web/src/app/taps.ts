/** Call a function from each tap or key, which is when a browser grants sound and a wake lock. */
export function onEveryTap(act: () => void, signal?: AbortSignal): void {
  for (const kind of ["click", "touchend", "keydown"])
    addEventListener(kind, act, { capture: true, passive: true, signal });
}
