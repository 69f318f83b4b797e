/** The club's wording, and its links. */
import type { Seat } from "../api/messages";
import { SEAT_NAMES } from "../app/words";

/** A link to one of the page's paths, for other people or another device. */
export const linkTo = (path: string, origin: string | null) =>
  `${origin ?? location.origin}/#${path}`;

export const timeOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });

export const closing = ({ closed, closes_at }: { closed: boolean; closes_at: number }) =>
  `${closed ? "Closed" : "Closes"} ${timeOf(closes_at)}`;

export const share = (percent: number) => `${Math.round(percent)}%`;

/** "North–South". */
export const sideName = (side: string) =>
  [...side].map((seat) => SEAT_NAMES[seat as Seat]).join("–");
