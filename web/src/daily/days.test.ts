import { expect, test } from "vitest";
import { isPlayable, monthAfter, today, weeksOf } from "./days";

test("today is the local date from its first minute to its last", () => {
  expect(today(new Date(2028, 1, 29, 0, 0))).toBe("2028-02-29");
  expect(today(new Date(2028, 1, 29, 23, 59))).toBe("2028-02-29");
});

test("months run on across a year's end", () => {
  expect([monthAfter("2026-12", 1), monthAfter("2026-01", -1)]).toEqual(["2027-01", "2025-12"]);
});

test("a month has each of its days once, under its weekday", () => {
  expect(weeksOf("2026-02")).toHaveLength(4);
  expect(weeksOf("2026-08")).toHaveLength(6);
  expect(weeksOf("2024-02").flat().filter(Boolean)).toHaveLength(29);
  expect(weeksOf("2024-02")[0].indexOf("2024-02-01")).toBe(4);
});

test("only a real day that has come can be played", () => {
  expect(["2024-02-29", "2000-01-01", today()].every(isPlayable)).toBe(true);
  expect(["2023-02-29", "1999-12-31", "9999-01-01", "2024-02", "soon"].some(isPlayable)).toBe(
    false,
  );
});
