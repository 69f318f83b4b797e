import { expect, test } from "vitest";
import { addressOf, entryAt, handText } from "./address";

test("a position survives its link", () => {
  const entry = {
    ...entryAt("#/analyse?S=A94.K8.A73.QT652&dealer=N&scores=230,-40&hand=4"),
    rules: { nil: 50, team_bidding: true },
    bids: "3+1 nil",
  };
  expect(entry.scores).toEqual([230, -40]);
  expect(entryAt(addressOf(entry))).toEqual(entry);
  expect(addressOf(entryAt("#/analyse?rules=cookout"))).toBe("#/analyse?rules=cookout");
});

test("a link survives being typed, or losing a full stop at its end", () => {
  const entry = entryAt("#/analyse?S=AKQJ2.AK32.AK32.");
  expect(entryAt(addressOf(entry).replace(/\.$/, ""))).toEqual(entry);
  expect(entryAt("#/analyse?s=A...&Dealer=n&leader=")).toEqual(entryAt("#/?S=A...&dealer=N"));
});

test("a hand is written by its printed suits", () => {
  expect(handText(["BJ", "D2", "SA", "HT", "DJ"])).toBe("BA.T.2J.");
});
