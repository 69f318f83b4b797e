import { prefersReducedMotion } from "svelte/motion";
import { stored } from "./stored.svelte";

/** Each is drawn in ui/looks.css. */
export const CLOTHS = ["green", "blue", "wine", "slate"] as const;
export const BACKS = ["lattice", "sunburst", "waves", "gingham"] as const;

export const settings = stored("settings", {
  speed: "normal" as "relaxed" | "normal" | "fast",
  sound: true,
  vibration: true,
  cloth: "green" as (typeof CLOTHS)[number],
  back: "lattice" as (typeof BACKS)[number],
  fourColour: false,
  playForced: false,
  cookoutWords: false,
});

const MOTION = { relaxed: 1.3, normal: 1, fast: 0.55 };

/** How long a movement lasts, given its length at normal speed. */
export function motion(milliseconds: number): number {
  return prefersReducedMotion.current ? 0 : milliseconds * MOTION[settings.speed];
}
