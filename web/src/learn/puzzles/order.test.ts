import { expect, test } from "vitest";
import type { PuzzleSummary } from "../../api/messages";
import { inTurn } from "./order";

test("themes take turns, and easy puzzles come first", () => {
  const puzzles = ["bidding easy 1", "bidding easy 2", "bidding hard 3", "nil easy 4"].map(
    (line) => {
      const [theme, difficulty, id] = line.split(" ");
      return { id, theme, difficulty } as PuzzleSummary;
    },
  );
  expect(inTurn(puzzles).map(({ id }) => id)).toEqual(["1", "4", "2", "3"]);
});
