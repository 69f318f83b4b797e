import { prefersReducedMotion } from "svelte/motion";
import type { PersonShown } from "../api/messages";
import { stored } from "./stored.svelte";

/** Each is drawn in ui/looks.css. */
export const CLOTHS = ["green", "blue", "wine", "slate"] as const;
export const BACKS = ["lattice", "sunburst", "waves", "gingham"] as const;

export const SUIT_ORDERS = ["SHCD", "DCHS", "SHDC", "CDHS"] as const;

/** Defaults are stored too, so a stored value proves no choice: a new default needs a new name. */
export const settings = stored("settings", {
  speed: "normal" as "relaxed" | "normal" | "fast",
  sound: true,
  vibration: true,
  cloth: "green" as (typeof CLOTHS)[number],
  back: "lattice" as (typeof BACKS)[number],
  fourColour: false,
  cookoutWords: false,
  oneTap: true,
  autoPlayForced: true,
  suitOrder: "SHCD" as (typeof SUIT_ORDERS)[number],
  lowFirst: false,
  largeCards: false,
  leftHanded: false,
  emblem: "" as NonNullable<PersonShown["emblem"]> | "",
  notify: false,
});

/** True once for a player who knew two taps, and `playForced`, as the defaults. */
export const knewOldDefaults = () =>
  "playForced" in settings && Reflect.deleteProperty(settings, "playForced");

const MOTION = { relaxed: 1.5, normal: 1, fast: 0.55 };

/** How long a movement lasts, given its length at normal speed. */
export function motion(milliseconds: number): number {
  return prefersReducedMotion.current ? 0 : milliseconds * MOTION[settings.speed];
}
