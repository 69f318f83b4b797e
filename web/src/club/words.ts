/** The club's wording. */
import type { Seat } from "../api/messages";
import { SEAT_NAMES, timeOf } from "../app/words";

export const closing = ({ closed, closes_at }: { closed: boolean; closes_at: number }) =>
  `${closed ? "Closed" : "Closes"} ${timeOf(closes_at)}`;

export const share = (percent: number) => `${Math.round(percent)}%`;

/** "North–South". */
export const sideName = (side: string) =>
  [...side].map((seat) => SEAT_NAMES[seat as Seat]).join("–");
