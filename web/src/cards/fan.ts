/** Where the cards of a hand go, so that each can be read and hit with a finger. */

export const CARD_ASPECT = 7 / 5;
/** The least of a card that shows in one row; below it the hand takes two. */
const FINGER = 36;
/** The share of a card's height that shows above the row in front. */
const ROW_SHOWING = 0.57;

export interface Spot {
  x: number;
  y: number;
  degrees: number;
  /** The part that no other card covers. */
  width: number;
  height: number;
}

export interface Room {
  width: number;
  cardWidth: number;
  /** The cards in a full hand, which fixes the height so that the table never shifts. */
  most: number;
}

const capacity = (room: Room) => Math.floor((room.width - room.cardWidth) / FINGER) + 1;

export function fanHeight(room: Room): number {
  return room.cardWidth * CARD_ASPECT * (room.most > capacity(room) ? 1 + ROW_SHOWING : 1);
}

/** A spot for each card, given each card's suit. */
export function fan(suits: readonly string[], room: Room): Spot[] {
  const height = room.cardWidth * CARD_ASPECT;
  if (suits.length <= capacity(room)) {
    return row(suits.length, room, (fanHeight(room) - height) / 2, height);
  }
  const back = rowBreak(suits, capacity(room));
  return [
    ...row(back, room, 0, height * ROW_SHOWING),
    ...row(suits.length - back, room, height * ROW_SHOWING, height),
  ];
}

/** Between two suits if both rows then fit, else in the middle. */
function rowBreak(suits: readonly string[], fits: number): number {
  const longer = (place: number) => Math.max(place, suits.length - place);
  const breaks = [...suits.keys()].filter(
    (place) => suits[place] !== suits[place - 1] && longer(place) <= fits,
  );
  return breaks.sort((a, b) => longer(a) - longer(b))[0] ?? Math.ceil(suits.length / 2);
}

function row(count: number, { width, cardWidth }: Room, top: number, height: number): Spot[] {
  const step = Math.min(cardWidth * 0.64, (width - cardWidth) / Math.max(count - 1, 1));
  return Array.from({ length: count }, (_, place) => {
    const offset = (place - (count - 1) / 2) * step;
    const bend = offset / (width / 2);
    return {
      x: (width - cardWidth) / 2 + offset,
      y: top + bend * bend * width * 0.02,
      degrees: bend * 4.6,
      width: place === count - 1 ? cardWidth : step,
      height,
    };
  });
}
