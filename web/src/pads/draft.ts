/** A hand while it is being entered: one line for each side, or for each player. */
import type { Pad, PadAdjustment, PadEntries } from "../api/messages";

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

/** What was entered, to be sent again with a change. */
export function entriesOf(pad: Pad): PadEntries {
  const { names, rules, hands, first_dealer, minutes, ends_at, last_hand, fixture } = pad;
  return { names, rules: rules.options, hands, first_dealer, minutes, ends_at, last_hand, fixture };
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
    adjustments: (entered?.adjustments ?? []).map((adjustment) => ({
      is_set: false,
      ...adjustment,
    })),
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

/** Whether a pad has as many hands as it had, and one of them is as it was. */
export const keepsHand = (before: Pad, now: Pad, number: number) =>
  before.hands.length === now.hands.length &&
  JSON.stringify(before.hands[number - 1]) === JSON.stringify(now.hands[number - 1]);

/** The names, rules and dealer that were edited in `before`, with all else as it is `now`. */
export function editedSetup(before: Pad, edited: PadEntries, now: Pad): PadEntries {
  const latest = <Value>(old: Value, own: Value, other: Value) =>
    own === old ? (other ?? own) : own;
  const { options } = before.rules;
  const changes = Object.entries(edited.rules).filter(([id, value]) => value !== options[id]);
  const names = edited.names.map((name, at) => latest(before.names[at], name, now.names[at]));
  return {
    names:
      edited.names.length === before.names.length
        ? now.names.map((name, at) => names[at] ?? name)
        : names,
    rules: { ...now.rules.options, ...Object.fromEntries(changes) },
    first_dealer: latest(before.first_dealer, edited.first_dealer, now.first_dealer),
  };
}
