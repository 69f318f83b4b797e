/** Where the cards of a hand go, so that each can be read and hit with a finger. */

export const CARD_ASPECT = 7 / 5;
/** The least of a card that shows in one row; below it the hand takes two. */
const FINGER = 44;
/** The share of a card's height that shows above the row in front. */
const ROW_SHOWING = 0.57;
/** How far a row's ends droop, as a share of a card's width. */
const DROOP = 0.1;
/** On a common phone, the most that leaves each of seven cards a finger's width. */
const LARGE = 1.13;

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
  /** Only an upright screen has the height for two rows. */
  upright: boolean;
  /** A row that does not fill the width keeps to the left. */
  leftHanded: boolean;
}

/** The room for a hand on a screen of this size. */
export function roomFor(
  width: number,
  height: number,
  most: number,
  { largeCards = false, leftHanded = false } = {},
): Room {
  const upright = height >= width;
  // A short phone has no height to spare.
  const share = height > 740 ? 0.112 : 0.102;
  const usual = upright
    ? Math.min(width * 0.235, height * share, 132)
    : Math.min(height * (height > 500 ? 0.16 : 0.17), width * 0.1, 190);
  const cardWidth = usual * (largeCards ? LARGE : 1);
  return {
    width: Math.min(width - (upright ? 22 : 48), 1600),
    cardWidth,
    most,
    upright,
    leftHanded,
  };
}

const capacity = ({ width, cardWidth, upright }: Room) =>
  upright ? Math.floor((width - cardWidth) / FINGER) + 1 : Infinity;

export function fanHeight(room: Room): number {
  const rows = room.most > capacity(room) ? 1 + ROW_SHOWING : 1;
  return room.cardWidth * (CARD_ASPECT * rows + DROOP);
}

/** A spot for each card, given each card's suit. */
export function fan(suits: readonly string[], room: Room): Spot[] {
  const height = room.cardWidth * CARD_ASPECT;
  const back = suits.length > capacity(room) ? rowBreak(suits) : 0;
  if (!back) {
    const spare = fanHeight(room) - height - room.cardWidth * DROOP;
    return row(suits.length, room, spare / 2, height);
  }
  return [
    ...row(back, room, 0, height * ROW_SHOWING),
    ...row(suits.length - back, room, height * ROW_SHOWING, height),
  ];
}

/** The place between two suits that is nearest the middle, or 0 in a hand of one suit. */
function rowBreak(suits: readonly string[]): number {
  const longer = (place: number) => Math.max(place, suits.length - place);
  const breaks = [...suits.keys()].filter((place) => suits[place] !== suits[place - 1]);
  return breaks.sort((a, b) => longer(a) - longer(b))[0];
}

function row(
  count: number,
  { width, cardWidth, leftHanded }: Room,
  top: number,
  height: number,
): Spot[] {
  const step = Math.min(
    Math.max(cardWidth * 0.64, FINGER),
    (width - cardWidth) / Math.max(count - 1, 1),
  );
  const first = leftHanded ? (cardWidth - width) / 2 : (-(count - 1) / 2) * step;
  return Array.from({ length: count }, (_, place) => {
    const offset = first + place * step;
    const bend = offset / (width / 2);
    return {
      x: (width - cardWidth) / 2 + offset,
      y: top + bend * bend * cardWidth * DROOP,
      degrees: bend * 4.6,
      width: place === count - 1 ? cardWidth : step,
      height,
    };
  });
}
