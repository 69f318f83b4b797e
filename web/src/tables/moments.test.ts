import { expect, test } from "vitest";
import type { GameShown, Seat } from "../api/messages";
import { seating } from "../seats/seating";
import { bannerFor, momentsBetween } from "./moments";

const RULES = { seats: [..."NESW"] as Seat[], sides: ["NS", "EW"], hand_size: 13 };

/** A hand in play, from the bids and tricks of North, East, South and West. */
function game(bids: number[], tricks: number[]): GameShown {
  const left = 13 - tricks.reduce((sum, count) => sum + count);
  const seats = RULES.seats.map((seat, at) => {
    return { seat, bid: bids[at], tricks: tricks[at], nil_alive: bids[at] ? null : !tricks[at] };
  });
  const sides = RULES.sides.map((side, at) => {
    const taken = tricks[at] + tricks[at + 2];
    const needs = bids[at] + bids[at + 2] - taken;
    return { side, tricks: taken, needs, is_set: needs > left };
  });
  const hand = { phase: left ? "play" : "over", seats, sides, last_trick: {} };
  return { rules: RULES, hand } as unknown as GameShown;
}

function seenBySouth(bids: number[], before: number[], after: number[]) {
  const now = game(bids, after);
  return momentsBetween(game(bids, before), now).map((moment) => {
    const { title, line, cheer } = bannerFor(moment, now.hand, seating(RULES, "S"));
    return [title, line, cheer];
  });
}

test("a set comes once, when it becomes certain", () => {
  const bids = [3, 4, 3, 4];
  expect(seenBySouth(bids, [2, 1, 2, 1], [3, 1, 2, 1])).toEqual([]);
  expect(seenBySouth(bids, [3, 1, 2, 1], [3, 1, 3, 1])).toEqual([
    ["Set!", "West and East cannot make the bid", true],
  ]);
  expect(seenBySouth(bids, [3, 1, 3, 1], [4, 1, 3, 1])).toEqual([]);
});

test("a nil is made only at the last trick, and a Boston goes before it", () => {
  const bids = [7, 2, 0, 2];
  expect(seenBySouth(bids, [11, 0, 0, 0], [12, 0, 0, 0])).toEqual([]);
  expect(seenBySouth(bids, [12, 0, 0, 0], [13, 0, 0, 0])).toEqual([
    ["Boston!", "You and North took every trick", true],
    ["Nil made!", "You took no tricks", true],
  ]);
});

test("a partner's failed nil is nothing to cheer", () => {
  expect(seenBySouth([0, 3, 4, 3], [0, 1, 0, 0], [1, 1, 0, 0])).toEqual([
    ["Nil failed", "North took a trick", false],
  ]);
});
