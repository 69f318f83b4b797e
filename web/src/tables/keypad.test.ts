import { expect, test } from "vitest";
import { keypad } from "./keypad";

const bids = (most: number) => [...Array(most + 1).keys()];

test("every bid shows at once where there is room", () => {
  expect(keypad(bids(13), 360)).toEqual({ columns: 7, low: bids(13), high: [] });
});

test("on a narrow phone the rare bids are on a second page", () => {
  const { columns, low, high } = keypad(bids(13), 290);
  expect([columns, low.at(-1), high.at(-1)]).toEqual([6, 10, 13]);
});

test("no width loses a bid", () => {
  for (const most of [13, 14, 17])
    for (let width = 0; width < 700; width += 10) {
      const { low, high } = keypad(bids(most), width);
      expect(new Set([...low, ...high]).size).toBe(most + 1);
    }
});
