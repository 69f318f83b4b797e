/** Lays bids out in two rows of keys that a finger can hit. Those that do not fit are a turn away. */

const KEY = 44;
export const KEY_GAP = 3;

export interface Keypad<Key> {
  columns: number;
  low: Key[];
  /** Empty if every key fits. Otherwise each page leaves one place for the key that turns it. */
  high: Key[];
}

export function keypad<Key>(keys: Key[], width: number): Keypad<Key> {
  const fitting = Math.floor((width + KEY_GAP) / (KEY + KEY_GAP));
  const columns = Math.max(fitting, Math.ceil((keys.length + 2) / 4));
  if (2 * columns >= keys.length)
    return { columns: Math.ceil(keys.length / 2), low: keys, high: [] };
  const places = 2 * columns - 1;
  return { columns, low: keys.slice(0, places), high: keys.slice(-places) };
}
