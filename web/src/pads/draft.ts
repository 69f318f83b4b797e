/** A hand while it is being entered: one line for each side, or for each player. */
import type { Pad, PadAdjustment } from "../api/messages";

export type PadHand = Pad["hands"][number];
export type PadBid = PadHand["bids"][number];

export interface Lines {
  bids: (PadBid | null)[];
  tricks: (number | null)[];
}

export interface Draft {
  bySide: boolean;
  /** Both are kept, so that switching between them loses nothing. */
  sides: Lines;
  players: Lines;
  adjustments: Required<PadAdjustment>[];
}

export const hasPartners = ({ rules }: Pad) => rules.sides.length < rules.seats.length;

/** A hand as it was entered, or a blank one to be entered the way that the last one was. */
export function draftOf(pad: Pad, number: number): Draft {
  const entered = pad.hands.at(number - 1);
  const latest = pad.hands.slice(0, number).findLast((hand) => !hand.thrown_in);
  const bySide = hasPartners(pad) && (!latest || !!latest.by_side);
  const lines = (count: number, hand?: PadHand): Lines => ({
    bids: Array.from({ length: count }, (_, index) => hand?.bids[index] ?? null),
    tricks: Array.from({ length: count }, (_, index) => hand?.tricks?.[index] ?? null),
  });
  return {
    bySide,
    sides: lines(pad.rules.sides.length, bySide ? entered : undefined),
    players: lines(pad.rules.seats.length, bySide ? undefined : entered),
    adjustments: (entered?.adjustments ?? []).map((adjustment) => ({ ...adjustment })),
  };
}

export const linesOf = (draft: Draft) => (draft.bySide ? draft.sides : draft.players);

/** With no tricks at all, the hand is still being played. */
export function handOf(draft: Draft): PadHand {
  const { bids, tricks } = linesOf(draft);
  return {
    bids: bids.filter((bid) => bid !== null),
    tricks: tricks.every((count) => count === null) ? null : tricks.map((count) => count ?? 0),
    by_side: draft.bySide,
    adjustments: draft.adjustments,
  };
}
