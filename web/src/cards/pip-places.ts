/** Where a number card's pips go: across and down, from -1 to 1. */
type Place = [x: number, y: number];

const pairs = (...rows: number[]) =>
  rows.flatMap((y): Place[] => [
    [-1, y],
    [1, y],
  ]);
const middle = (...rows: number[]) => rows.map((y): Place => [0, y]);

export const PIP_PLACES: Record<string, Place[]> = {
  A: middle(0),
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: pairs(-1, 1),
  5: [...pairs(-1, 1), ...middle(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middle(-0.5)],
  8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  10: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};
