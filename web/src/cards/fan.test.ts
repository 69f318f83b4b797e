import { expect, test } from "vitest";
import { CARD_ASPECT, fan, fanHeight } from "./fan";

const ROOMS = [
  { width: 298, cardWidth: 58 },
  { width: 368, cardWidth: 78 },
  { width: 796, cardWidth: 74 },
  { width: 1100, cardWidth: 124 },
];

test.each(ROOMS)("every card of any hand shows 28 pixels or more in a room $width wide", (size) => {
  const room = { ...size, most: 17 };
  for (let count = 1; count <= room.most; count++) {
    const spots = fan([..."SSSSSSSSSSSHHCCDD".slice(-count)], room);
    expect(spots).toHaveLength(count);
    for (const { x, y, width, height } of spots) {
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(28);
      expect(x).toBeGreaterThanOrEqual(0);
      expect(x + room.cardWidth).toBeLessThanOrEqual(room.width + 0.01);
      expect(y + room.cardWidth * CARD_ASPECT).toBeLessThan(fanHeight(room) + room.width * 0.02);
    }
  }
});

test("two rows part between suits when both then fit", () => {
  const spots = fan([..."SSSHHCCCCDDDD"], { ...ROOMS[1], most: 13 });
  expect(spots.findIndex((spot, index) => index > 0 && spot.x < spots[index - 1].x)).toBe(5);
});
