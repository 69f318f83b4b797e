/** What changed at the table, for the ear: a sound, and sentences for a screen reader. */
import type { GameShown } from "../api/messages";
import type { Sound } from "../app/sounds";
import { term } from "../app/terms";
import { bidLabel, countOf } from "../app/words";
import { cardName, SUIT_NAMES } from "../cards/cards";
import { sameHand } from "./beats";
import type { Seating } from "../seats/seating";

export interface Telling {
  words: string;
  sound?: Sound;
}

export function narrate(before: GameShown | null, after: GameShown, seating: Seating): Telling[] {
  const { hand } = after;
  if (!before || !sameHand(before, after)) {
    return [
      { words: `Hand ${hand.number}. ${seating.of(hand.dealer).name} dealt.`, sound: "deal" },
    ];
  }
  const told: Telling[] = [];
  for (const { seat, card } of hand.trick?.plays.slice(before.hand.trick?.plays.length ?? 0) ??
    []) {
    told.push({ words: `${seating.of(seat).name} played the ${cardName(card)}.`, sound: "card" });
  }
  if (hand.asking && !before.hand.asking) {
    const { seat, call } = hand.asking;
    told.push({ words: `${seating.of(seat).name} asked about ${call.name}.`, sound: "bid" });
  }
  if (hand.spades_broken && !before.hand.spades_broken) told.push({ words: "Spades are broken." });
  hand.seats.forEach((now, index) => {
    const [was, { name }] = [before.hand.seats[index], seating.of(now.seat)];
    if (now.said && !was.said) told.push({ words: `${name} said “${now.said}”.`, sound: "bid" });
    else if (now.bid !== null && now.bid !== "blind-bid" && was.bid === null)
      told.push({ words: `${name} bid ${bidLabel(now.bid)}.`, sound: "bid" });
    if (now.tricks > was.tricks)
      told.push({
        words: `${name} took the ${term("trick")}, making ${now.tricks}.`,
        sound: "gather",
      });
  });
  return told;
}

const DOING = {
  draw: "drawing",
  blind: "bidding",
  bid: "bidding",
  pass: "passing cards",
  play: "playing",
  over: "",
};

/** Whose turn it is, and for what. */
export function prompt({ hand, you }: GameShown, seating: Seating): string {
  if (!hand.turn) {
    const full = hand.trick?.plays.length === hand.seats.length;
    const winner = full && hand.trick && seating.of(hand.trick.winner).name;
    return winner ? `${winner} took the ${term("trick")}` : "";
  }
  if (hand.asking) {
    const { name } = hand.asking.call;
    if (hand.turn === you?.seat) return `Your partner asks: ${name}?`;
    return `${seating.of(hand.turn).name} is deciding on ${name}`;
  }
  if (hand.turn !== you?.seat) return `${seating.of(hand.turn).name} is ${DOING[hand.phase]}`;
  if (hand.phase === "draw") return "Your turn to draw";
  if (hand.phase === "pass")
    return `Choose ${countOf(you.to_pass, "card")} to pass to your partner`;
  if (hand.phase !== "play") return "Your turn to bid";
  if (you.duty) return you.duty;
  return hand.trick
    ? `Your turn: ${SUIT_NAMES[hand.trick.plays[0].suit]} were led`
    : "Your turn to lead";
}
