import { expect, test } from "vitest";
import { ThinkingTimes } from "./forced";

const CHANCES = [0, 0.3, 0.6, 0.999];

function drawsAfter(milliseconds: number, turnSeconds: number | null): number[] {
  const times = new ThinkingTimes();
  for (let card = 0; card < 20; card++) times.note(milliseconds);
  return CHANCES.map((chance) => times.draw(turnSeconds, () => chance));
}

test.each([800, 6000])("a forced card takes about the player's own %i ms, never alike", (own) => {
  const draws = drawsAfter(own, null);
  expect(new Set(draws).size).toBe(CHANCES.length);
  expect(draws.filter((time) => Math.abs(time - own) > own / 4)).toEqual([]);
});

test("it never runs the turn's timer out", () => {
  expect(Math.max(...drawsAfter(60_000, 5))).toBeLessThan(4000);
});
