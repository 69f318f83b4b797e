/** Bidding as talk: what is said at the table, and what a panel asks. */
import type { HandShown, Seat, You } from "../api/messages";
import { term } from "../app/terms";
import { bidLabel, capitalised } from "../app/words";

export function estimateWords(sure: number, possibles: number): string {
  if (!possibles) return sure ? `${sure} sure` : "nothing sure";
  const maybe = possibles === 1 ? "a possible" : `${possibles} possibles`;
  return sure ? `${sure} and ${maybe}` : `just ${maybe}`;
}

/** What stays in the air by a seat, until the first card is played. */
export function talkAt({ asking, seats, trick, last_trick, phase }: HandShown, seat: Seat) {
  if (asking?.seat === seat) return asking.keen ? `${capitalised(asking.call.name)}?` : "Your call";
  if (trick || last_trick || phase === "over") return null;
  return seats.find((each) => each.seat === seat)!.said;
}

/** The question on the bidding panel, after what the partner has said. */
export function bidQuestion({ seats }: HandShown, you: You): string {
  const partner = seats.find(({ seat, side }) => seat !== you.seat && side.includes(you.seat));
  if (you.legal.includes("throw-in") && !partner?.said)
    return `You hold no ${term("trump_cards")}.`;
  if (you.team_role === "estimate") return `How many ${term("tricks")} are you sure of?`;
  if (you.team_role) return `Partner: “${partner?.said}”. What do we bid?`;
  const question = `How many ${term("tricks")} will you take?`;
  const hasBid = partner && partner.bid !== null;
  return hasBid ? `Partner bid ${bidLabel(partner.bid)}. ${question}` : question;
}
