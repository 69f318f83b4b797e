/** The great moments, heard and felt: each has a sound, and a pattern for a phone that can vibrate. */
import { settings } from "./settings.svelte";
import { sound, type Sound } from "./sounds";

/** Milliseconds on, off, on… */
const VIBRATIONS = {
  nil: [25, 60, 25, 60, 60],
  set: [140],
  boston: [30, 40, 30, 40, 30, 40, 200],
  won: [50, 70, 50, 70, 220],
  lost: [90],
} satisfies Partial<Record<Sound, number[]>>;

export type Cue = keyof typeof VIBRATIONS;

export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

export function cue(name: Cue): void {
  sound(name);
  if (canVibrate && settings.vibration) navigator.vibrate(VIBRATIONS[name]);
}
