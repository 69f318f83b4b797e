import { expect, test } from "vitest";
import { advice, deed, swing } from "./words";

test("a swing that rounds to nothing has no sign", () => {
  expect([0.126, -0.126, -0.004, 0.004].map(swing)).toEqual(["+13%", "−13%", "0%", "0%"]);
});

test("every kind of action is worded for its phase", () => {
  expect(advice("HT", "play")).toBe("Play the 10 of hearts");
  expect(advice(0, "bid")).toBe("Bid nil");
  expect(deed("BJ", "pass")).toBe("passed the big joker");
  expect(deed("blind", "blind")).toBe("bid blind nil");
  expect(advice("3+1", "bid")).toBe("Say 3 and a possible");
  expect(deed("throw-in", "bid")).toBe("threw the hand in");
  expect(deed("blind-bid", "blind")).toBe("bid blind");
  expect(deed("keep", "draw")).toBe("kept the card");
  expect(deed("discard", "draw", "C4")).toBe("discarded the 4 of clubs");
});
