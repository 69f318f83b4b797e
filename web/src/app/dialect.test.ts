import { expect, test } from "vitest";
import { inCookoutWords } from "./dialect";

test.each([
  ["Last trick", "Last book"],
  ["Tricks: 3 tricks, and an overtrick", "Books: 3 books, and an overbook"],
  ["You have no hearts: trump it.", "You have no hearts: cut it."],
  ["East trumps it, or is overtrumped", "East cuts it, or is overcut"],
  ["Trumping keeps your top trump", "Cutting keeps your top cut card"],
  [
    "Spades are trumps: a trump beats any heart",
    "Spades are cut cards: a cut card beats any heart",
  ],
  ["A tricky trumpet", "A tricky trumpet"],
])("%s", (plain, cookout) => {
  expect(inCookoutWords(plain)).toBe(cookout);
});
