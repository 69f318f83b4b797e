import { stored } from "../app/stored.svelte";

export const memory = stored("learning", {
  tracker: false,
  openHands: false,
  lessonsDone: [] as string[],
  /** The latest table made by "Try again": its review's address, and the first try's points. */
  retry: { code: "", from: "", points: 0 },
});
