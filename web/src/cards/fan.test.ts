import { expect, test } from "vitest";
import { CARD_ASPECT, fan, fanHeight, roomFor } from "./fan";

const SCREENS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1440, 900],
];

/** Every way that so many cards can fall into four suits. */
function* shapes(count: number): Generator<string[]> {
  for (let s = 0; s <= count; s++)
    for (let h = 0; s + h <= count; h++)
      for (let c = 0; s + h + c <= count; c++)
        yield [...("S".repeat(s) + "H".repeat(h) + "C".repeat(c)).padEnd(count, "D")];
}

test.each(SCREENS)(
  "at %i by %i every hand fits, and no suit splits between rows",
  (width, height) => {
    const room = roomFor(width, height, 17, { largeCards: width < 400, leftHanded: width > 320 });
    const faulty = [1, 8, 13, 17]
      .flatMap((count) => [...shapes(count)])
      .filter((suits) =>
        fan(suits, room).some(
          ({ x, y }, at, spots) =>
            x < -0.01 ||
            x + room.cardWidth > room.width + 0.01 ||
            y + room.cardWidth * CARD_ASPECT > fanHeight(room) ||
            (suits[at] === suits[at - 1] && x <= spots[at - 1].x),
        ),
      );
    expect(faulty).toEqual([]);
  },
);

test.each(SCREENS.slice(1))(
  "at %i by %i each card of an even hand shows 44 pixels",
  (width, height) => {
    const spots = fan([..."SSSHHHCCCCDDD"], roomFor(width, height, 13));
    expect(Math.min(...spots.flatMap((spot) => [spot.width, spot.height]))).toBeGreaterThanOrEqual(
      44,
    );
  },
);
