import { stored } from "../../app/stored.svelte";

export const memory = stored("learning", {
  tracker: false,
  openHands: false,
  lessonsDone: [] as string[],
  /** The latest table made by "Try again", and the address of the review that it came from. */
  retry: { code: "", from: "" },
});
