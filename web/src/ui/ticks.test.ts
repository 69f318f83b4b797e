import { expect, test } from "vitest";
import { ticks } from "./ticks";

test("an axis covers its range in round steps", () => {
  expect(ticks(-59, 500)).toEqual([-200, 0, 200, 400, 600]);
  expect(ticks(0, 1)).toEqual([0, 0.25, 0.5, 0.75, 1]);
});

test("an axis over one value still has two ends", () => {
  expect(ticks(0, 0)).toEqual([0, 0.25]);
});
