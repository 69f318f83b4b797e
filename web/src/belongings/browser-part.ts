/** What a backup carries from the browser's own storage: settings, and the lessons done. */
import { settings } from "../app/settings.svelte";
import { isUntouched } from "../app/stored.svelte";
import { memory } from "../coach/memory";
import { setup } from "../rules/setup.svelte";

export function browserPart(): string {
  return JSON.stringify({ settings, setup, lessonsDone: memory.lessonsDone });
}

/** A backup that brought nothing new is an old one, whose settings must not undo later choices. */
export function restoreBrowserPart(text: string, broughtNews: boolean): void {
  let part;
  try {
    part = JSON.parse(text) ?? {};
  } catch {
    // A phone's store has none, nor has a backup that a program asked for.
    return;
  }
  if (broughtNews || [settings, setup].every(isUntouched)) {
    takeKnown(settings, part.settings);
    takeKnown(setup, part.setup);
  }
  if (Array.isArray(part.lessonsDone))
    memory.lessonsDone = [...new Set([...memory.lessonsDone, ...part.lessonsDone.map(String)])];
}

function takeKnown(current: Record<string, unknown>, saved?: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(saved ?? {}))
    if (Object.hasOwn(current, name) && value !== null && typeof value === typeof current[name])
      current[name] = value;
}
