/** What a beginner is told on tapping a word. */
import type { Term } from "../api/messages";
import { term } from "../app/terms";

/** Each meaning, after the forms of its word. */
const entries = (): [string[], string][] => [
  [
    ["trick", "tricks"],
    `A ${term("trick")} is one card from each player. The highest spade wins it or, with no spade, the highest card of the suit that was played first.`,
  ],
  [
    ["trump", "trumps", "trumped", "trumping", "trump_card", "trump_cards"],
    `Spades are ${term("trump_cards")}: they beat every other suit. To ${term("trump")} is to play one when you have none of the suit that was played first.`,
  ],
  [["suit"], "The four suits are spades ♠, hearts ♥, diamonds ♦ and clubs ♣."],
  [["lead", "leads", "led"], `To lead is to play the first card of a ${term("trick")}.`],
  [
    ["follow_suit"],
    "To follow suit is to play the same suit as the first card. You must if you can.",
  ],
  [
    ["partner", "partners", "side"],
    "Your partner sits opposite. You two are a side, and share one score.",
  ],
  [["bid", "bids"], `A bid is the number of ${term("tricks")} that a player promises to win.`],
  [["set"], `A side is set, and loses points, if it wins fewer ${term("tricks")} than it bid.`],
  [["bag", "bags"], `A bag is a ${term("trick")} won beyond the bid. Too many bring a penalty.`],
  [["nil"], `Nil is a bid to win no ${term("trick")} at all, for a large bonus or a large loss.`],
  [["cover"], "To cover is to play above your partner's card, so that their nil is safe."],
  [["duck", "ducking"], "To duck is to play a losing card on purpose."],
  [["broken"], "Spades are broken once one is played on another suit. Then they may be led."],
];

export function meaningOf({ name, text }: Term): string | undefined {
  const word = name === "jargon" ? text.replace(" ", "_") : name.toLowerCase();
  return entries().find(([forms]) => forms.includes(word))?.[1];
}
