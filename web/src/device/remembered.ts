/** Copies of what Home and the last table showed, to draw at once while Python starts. */
import { build } from "./build";

const keyOf = (name: string) => `spades.remembered.${name} ${build.root}`;

/** What this build last kept under a name. Another build's may have another shape. */
export function recall<Value>(name: string): Value | undefined {
  try {
    const kept = JSON.parse(localStorage.getItem(keyOf(name)) ?? "{}");
    return kept.build === build.id ? kept.value : undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify({ build: build.id, value }));
  } catch {
    // Storage is blocked or full: the next launch waits for Python instead.
  }
}
