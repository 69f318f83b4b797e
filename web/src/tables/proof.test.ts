import { expect, test } from "vitest";
import type { Card, Deal, Proof } from "../api/messages";
import { dealMatches, shuffle } from "./proof";

const cards = (hand: string) =>
  hand.split(".").flatMap((ranks, suit) => [...ranks].map((rank) => ("SHDC"[suit] + rank) as Card));

const PROOF: Proof = {
  seed: "daily/2027-01-01",
  deck: cards(Array(4).fill("AKQJT98765432").join(".")),
  deals: [],
};
const DEAL: Deal = {
  number: 1,
  order: ["S", "W", "N", "E"],
  hands: ["A4.AJ8.KT4.J9874", "KQ3.T92.A9.KQT62", "87.Q76.QJ852.A53", "JT9652.K543.763."].map(
    cards,
  ),
  stock: [],
};

test("the page deals a known seed as the library does", () => {
  expect(dealMatches(PROOF, DEAL)).toBe(true);
});

test("two swapped cards are caught", () => {
  const [[first, ...south], [second, ...west], ...others] = DEAL.hands;
  expect(
    dealMatches(PROOF, { ...DEAL, hands: [[second, ...south], [first, ...west], ...others] }),
  ).toBe(false);
});

test("a two-player stock must match in order", () => {
  const stock = shuffle(PROOF.deck, PROOF.seed, 1) as Card[];
  expect(dealMatches(PROOF, { ...DEAL, hands: [], stock })).toBe(true);
  expect(dealMatches(PROOF, { ...DEAL, hands: [], stock: stock.toReversed() })).toBe(false);
});
