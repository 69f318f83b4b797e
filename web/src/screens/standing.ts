import type { OpenTable } from "../api/messages";
import { scoreLine } from "../app/words";
import { titleOf } from "../rules/setup.svelte";
import { kindOf } from "../tables/kinds";

/** Where an open game stands: "Hand 3 · 120 to 95 · Classic". */
export function standing(table: OpenTable): string {
  const { scores, hand_number, people, options, finished } = table;
  const { title = titleOf(options), series } = kindOf(table);
  if (series) return title;
  const waiting = finished ? "Play again?" : "Not started";
  const where = hand_number ? `Hand ${hand_number} · ${scoreLine(scores)}` : waiting;
  return `${where} · ${people.length ? `with ${people.join(", ")}` : title}`;
}
