/** The club's wording. */
import type { BoardLine, Seat } from "../api/messages";
import { points, SEAT_NAMES, timeOf } from "../app/words";

export const closing = ({ closed, closes_at }: { closed: boolean; closes_at: number }) =>
  `${closed ? "Closed" : "Closes"} ${timeOf(closes_at)}`;

export const share = (percent: number) => `${Math.round(percent)}%`;

/** "70 to −50": the player's side first. */
export const boardScore = (line: BoardLine) =>
  [line.points ?? 0, ...line.rival_points].map(points).join(" to ");

/** "North–South". */
export const sideName = (side: string) =>
  [...side].map((seat) => SEAT_NAMES[seat as Seat]).join("–");
