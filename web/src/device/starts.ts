/**
 * How the last starts went. iOS ends a page that takes too much memory with no event, and reloads
 * it, so a start is written down before it begins and struck out when it ends.
 */
import { recall, remember } from "./remembered";

const MOST_UNFINISHED = 2;
const MOST_SETBACKS = 3;

const none = {
  browser: navigator.userAgent,
  /** Starts in a row that never ended. */
  unfinished: 0,
  /** Starts that only the plain way could finish, since an image last worked. */
  setbacks: 0,
  /** How far the last failure had come, and why it failed. */
  fault: "",
};
const kept = recall<typeof none>("starts");

/** Another build or browser has a fresh chance. */
export const starts = kept?.browser === none.browser ? kept : none;

export const hasGivenUp = () => starts.unfinished >= MOST_UNFINISHED;
/** Whether the start that a check tried, after those, was ended too. */
export const hasKilledCheck = () => starts.unfinished > MOST_UNFINISHED;
export const needsPlainWay = () => starts.unfinished > 0 || starts.setbacks >= MOST_SETBACKS;

export function noteStarts(change: Partial<typeof starts> = {}): void {
  remember("starts", Object.assign(starts, change));
}

export function allowAnotherStart(): void {
  if (hasGivenUp()) noteStarts({ unfinished: MOST_UNFINISHED - 1 });
}

/** Run a start, so that the next knows if it never ended. A player who leaves has not crashed. */
export async function watched<Result>(
  start: (onstage: (stage: string) => void) => Promise<Result>,
): Promise<Result> {
  const done = new AbortController();
  let fault = "Ended as it began";
  const note = (event?: Event) =>
    document.hidden || event?.type === "pagehide"
      ? noteStarts()
      : remember("starts", { ...starts, unfinished: starts.unfinished + 1, fault });
  for (const kind of ["visibilitychange", "pagehide", "pageshow"])
    addEventListener(kind, note, { signal: done.signal });
  note();
  try {
    return await start((stage) => {
      fault = `Ended while ${stage}`;
      if (!done.signal.aborted) note();
    });
  } finally {
    done.abort();
    noteStarts();
  }
}
