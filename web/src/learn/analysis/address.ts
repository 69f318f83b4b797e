/** A position as a link, and back. */
import type { EnteredPosition, Seat } from "../../api/messages";

const SEATS: Seat[] = ["N", "E", "S", "W"];
const BY_SIDE = ["scores", "bags", "sets"] as const;

export type Entry = Required<EnteredPosition>;

export function addressOf(entry: Entry): string {
  const { rules, hands, dealer, bids, plays, hand_number: hand, leader } = entry;
  const { preset, ...changes } = rules;
  const fields = {
    ...hands,
    ...Object.fromEntries(SEATS.map((seat) => [`${seat}-discards`, entry.discards[seat]])),
    rules: Object.keys(changes).length ? JSON.stringify(rules) : preset,
    ...{ dealer, bids, plays, hand, leader },
    ...Object.fromEntries(BY_SIDE.map((name) => [name, entry[name].some(Boolean) && entry[name]])),
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  // Chat apps leave a full stop off the end of a link, and a hand with no clubs ends in one.
  return `#/analyse${given.length ? `?${query}` : ""}`.replace(/\.$/, "%2E");
}

/** What cannot be read is passed on as it is, for the app to name its fault. */
export function entryAt(address: string): Entry {
  const fields = [...new URLSearchParams(address.split("?")[1])].filter(([, value]) => value);
  const query = new Map(fields.map(([name, value]) => [name.toLowerCase(), value]));
  const numbers = (name: string) =>
    query.get(name)?.replaceAll("−", "-").split(",").map(Number) ?? [];
  const seatAt = (name: string) => (query.get(name)?.toUpperCase() as Seat) ?? null;
  const bySeat = (suffix: string) =>
    Object.fromEntries(SEATS.map((seat) => [seat, query.get(seat.toLowerCase() + suffix) ?? ""]));
  return {
    rules: rulesIn(query.get("rules")),
    hands: bySeat(""),
    discards: bySeat("-discards"),
    dealer: seatAt("dealer"),
    leader: seatAt("leader"),
    bids: query.get("bids") ?? "",
    plays: query.get("plays") ?? "",
    scores: numbers("scores"),
    bags: numbers("bags"),
    sets: numbers("sets"),
    hand_number: numbers("hand")[0] ?? null,
  };
}

function rulesIn(text?: string): Entry["rules"] {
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
