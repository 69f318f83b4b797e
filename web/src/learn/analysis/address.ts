/** A position as a link, and back. */
import type { EnteredPosition, Seat } from "../../api/messages";

const SEATS: Seat[] = ["N", "E", "S", "W"];
const BY_SIDE = ["scores", "bags", "sets"] as const;

export type Entry = Required<EnteredPosition>;

export function addressOf(entry: Entry): string {
  const { rules, hands, dealer, bids, plays, hand_number: hand, leader } = entry;
  const fields = {
    ...hands,
    ...Object.fromEntries(SEATS.map((seat) => [`${seat}-discards`, entry.discards[seat]])),
    rules: rules.preset ?? (Object.keys(rules).length ? JSON.stringify(rules) : ""),
    ...{ dealer, bids, plays, hand, leader },
    ...Object.fromEntries(BY_SIDE.map((name) => [name, entry[name].some(Boolean) && entry[name]])),
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `#/analyse${given.length ? `?${query}` : ""}`;
}

/** What cannot be read is passed on as it is, for the app to name its fault. */
export function entryAt(address: string): Entry {
  const query = new URLSearchParams(address.split("?")[1]);
  const numbers = (name: string) => query.get(name)?.split(",").map(Number) ?? [];
  const bySeat = (suffix: string) =>
    Object.fromEntries(SEATS.map((seat) => [seat, query.get(seat + suffix) ?? ""]));
  return {
    rules: rulesIn(query.get("rules")),
    hands: bySeat(""),
    discards: bySeat("-discards"),
    dealer: query.get("dealer") as Seat | null,
    leader: query.get("leader") as Seat | null,
    bids: query.get("bids") ?? "",
    plays: query.get("plays") ?? "",
    scores: numbers("scores"),
    bags: numbers("bags"),
    sets: numbers("sets"),
    hand_number: numbers("hand")[0] ?? null,
  };
}

function rulesIn(text: string | null): Entry["rules"] {
  if (!text) return {};
  try {
    return { ...JSON.parse(text) };
  } catch {
    return { preset: text };
  }
}

/** Sorted cards as spades.hearts.diamonds.clubs. The jokers lead the spades, as B and L. */
export const handText = (cards: string[]) =>
  cards.length
    ? ["BLS", "H", "D", "C"]
        .map((suit) => cards.filter((card) => suit.includes(card[0])))
        .map((held) => held.map((card) => ("BL".includes(card[0]) ? card[0] : card[1])).join(""))
        .join(".")
    : "";
