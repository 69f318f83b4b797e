/** Deals a finished game again from its seed. It uses no `crypto.subtle`, which plain HTTP lacks. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Deal, Proof } from "../api/messages";

export const digest = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

/** The deck for a hand, top card first. */
export function shuffle(deck: readonly string[], seed: string, hand: number): string[] {
  const keyed = deck.map((card) => ({ card, key: digest(`${seed}/${hand}/${card}`) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ card }) => card);
}

/** What each seat of `deal.order` gets from the seed. */
export function dealAgain({ deck, seed }: Proof, { number, order }: Deal): string[][] {
  const cards = shuffle(deck, seed, number);
  return order.map((_, seat) => cards.filter((_, place) => place % order.length === seat));
}

export function dealMatches(proof: Proof, deal: Deal): boolean {
  if (deal.stock.length)
    return String(shuffle(proof.deck, proof.seed, deal.number)) === String(deal.stock);
  const written = (hands: string[][]) => hands.map((cards) => cards.toSorted()).join(" ");
  return written(dealAgain(proof, deal)) === written(deal.hands);
}
