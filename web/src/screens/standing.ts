import type { OpenTable } from "../api/messages";
import { scoreLine } from "../app/words";

/** Where an open game stands: "Hand 3 · 120 to 95 · Classic". */
export function standing({ scores, hand_number, people, rules_name }: OpenTable): string {
  const where = hand_number ? `Hand ${hand_number} · ${scoreLine(scores)}` : "Not started";
  return `${where} · ${people.length ? `with ${people.join(", ")}` : rules_name}`;
}
