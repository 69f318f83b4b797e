import type { OpenTable } from "../api/messages";
import { scoreLine } from "../app/words";
import { titleOf } from "../rules/setup.svelte";

/** Where an open game stands: "Hand 3 · 120 to 95 · Classic". */
export function standing(table: OpenTable): string {
  const { scores, hand_number, people, options, finished, kind } = table;
  if (kind === "board") return "Duplicate night";
  const waiting = finished ? "Play again?" : "Not started";
  const where = hand_number ? `Hand ${hand_number} · ${scoreLine(scores)}` : waiting;
  return `${where} · ${people.length ? `with ${people.join(", ")}` : kind === "rated" ? "Rated" : titleOf(options)}`;
}
