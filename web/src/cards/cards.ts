/** How cards are named and arranged for the eye. What they may do is the server's business. */

export const SUIT_NAMES: Record<string, string> = {
  S: "spades",
  H: "hearts",
  C: "clubs",
  D: "diamonds",
};
const RANK_NAMES: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack" };

/** Each pip, 100 units tall and centred on the origin. */
export const PIPS: Record<string, string> = {
  S: "M0-50C12-30 45-14 45 12c0 23-28 29-41 11 1 12 5 21 13 27h-34c8-6 12-15 13-27-13 18-41 12-41-11C-45-14-12-30 0-50Z",
  H: "M0 48C-12 27-47 6-47-21c0-31 39-35 47-7 8-28 47-24 47 7C47 6 12 27 0 48Z",
  D: "M0-52Q18-23 41 0 18 23 0 52-18 23-41 0-18-23 0-52Z",
  C: "M-12-8a22.5 22.5 0 1 1 24 0 22.5 22.5 0 1 1-8 27c1 15 5 25 13 31h-34c8-6 12-16 13-31a22.5 22.5 0 1 1-8-27Z",
};

export const isJoker = (card: string) => card === "BJ" || card === "LJ";
export const rankLabel = (card: string) => (card[1] === "T" ? "10" : card[1]);

/** A card in a written list of the suit that it plays in. Only a promoted deuce needs its own pip. */
export const writtenIn = (suit: string, card: string) =>
  isJoker(card) ? card : rankLabel(card) + (card[0] === suit ? "" : "♦");

export const courtPicture = (card: string) => `./courts/${card}.svg`;

/** Fetch every court picture ahead, so that none is blank when it is first played. */
export function fetchCourts(): void {
  for (const suit of "SHDC") for (const rank of "KQJ") new Image().src = courtPicture(suit + rank);
}

/** A card as it is spoken: "queen of hearts". */
export function cardName(card: string): string {
  if (isJoker(card)) return card === "BJ" ? "big joker" : "little joker";
  return `${RANK_NAMES[card[1]] ?? rankLabel(card)} of ${SUIT_NAMES[card[0]]}`;
}

/** Sorted cards, with the suits in an order. By default black and red alternate. */
export function arranged<Card extends { suit: string }>(
  cards: readonly Card[],
  order = "SHCD",
): Card[] {
  return Object.keys(SUIT_NAMES)
    .sort((a, b) => order.indexOf(a) - order.indexOf(b))
    .flatMap((suit) => cards.filter((card) => card.suit === suit));
}
