import type { Halt } from "./halts";
import type { Fault } from "./service-worker";
import type { Started } from "./worker/python";

/** How the offline app stands, for the screens that say so. */
export const status = $state({
  /** Whether this is the first visit, and its download is under way. */
  downloading: false,
  /** Whether that download ended in this visit. */
  justDownloaded: false,
  /** How much of this build is cached, from 0 to 1. */
  cached: 0,
  /** Why the download has stopped. After "network" or "altered" it goes on by itself. */
  downloadFault: null as Fault | "forbidden" | null,
  /** Whether the files are all here, and the service worker serves them. */
  offlineReady: false,
  /** Whether Python has started. */
  running: false,
  updateWaiting: false,
  /** Whether the browser has promised not to evict the games. */
  persistent: false,
  /** Why this tab cannot play. */
  halt: null as { why: Halt; cause?: string } | null,
  /** How Python last started in this tab. */
  start: null as (Started & { seconds: number }) | null,
});
