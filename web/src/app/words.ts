/** Small pieces of wording that every screen shares. */
import type { Seat, SeatResult, SideTotal } from "../api/messages";

export const SEAT_NAMES: Record<Seat, string> = { N: "North", E: "East", S: "South", W: "West" };

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const nounFor = (count: number, noun: string) => (count === 1 ? noun : `${noun}s`);
export const countOf = (count: number, noun: string) => `${count} ${nounFor(count, noun)}`;

/** A score with a true minus sign. */
export const points = (value: number) => String(value).replace("-", "−");
export const signed = (value: number) => (value > 0 ? `+${value}` : points(value));

/** "340 to 512", the player's own side first. */
export const scoreLine = (scores: SideTotal[]) =>
  scores
    .toSorted((a, b) => Number(b.yours) - Number(a.yours))
    .map(({ score }) => points(score))
    .join(" to ");

/** A side's sets, where they can lose the game. */
export const setsWords = (sets: number) =>
  sets > 1 ? `Out after ${sets} sets` : "One more set loses";

export function bidLabel(bid: SeatResult["bid"]): string {
  if (bid === "blind-bid") return "blind";
  return bid === "blind" ? "blind nil" : bid === 0 ? "nil" : String(bid ?? "–");
}

export const timeOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
