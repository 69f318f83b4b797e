import { prefersReducedMotion } from "svelte/motion";
import { stored } from "./stored.svelte";

export const settings = stored("settings", {
  speed: "normal" as "relaxed" | "normal" | "fast",
  sound: true,
  fourColour: false,
  playForced: false,
  cookoutWords: false,
});

const MOTION = { relaxed: 1.3, normal: 1, fast: 0.55 };

/** How long a movement lasts, given its length at normal speed. */
export function motion(milliseconds: number): number {
  return prefersReducedMotion.current ? 0 : milliseconds * MOTION[settings.speed];
}
