import type { PuzzleSummary } from "../../api/messages";

const DIFFICULTIES = ["easy", "medium", "hard"];

/** The puzzles as they are offered: from the easiest, with the themes taking turns. */
export function inTurn(puzzles: PuzzleSummary[]): PuzzleSummary[] {
  return DIFFICULTIES.flatMap((level) => {
    const alike = puzzles.filter(({ difficulty }) => difficulty === level);
    const round = (puzzle: PuzzleSummary) =>
      alike.filter(({ theme }) => theme === puzzle.theme).indexOf(puzzle);
    return alike.toSorted((a, b) => round(a) - round(b));
  });
}

/** A puzzle's address. With `theme`, the next one stays in that theme. */
export const puzzleAddress = (id = "", theme?: string) =>
  `#/puzzles/${id}${theme ? `?theme=${theme}` : ""}`;
