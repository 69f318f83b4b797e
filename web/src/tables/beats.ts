/** Bots answer at once. This turns the step between two snapshots into moments that a person can follow. */
import type { GameShown, Snapshot } from "../api/messages";
import { momentsBetween } from "./moments";

/**
 * Milliseconds: another seat's move, a finished trick in view, the start of gathering it, the deal,
 * a moment, and a forced card on show. A move outlasts a card's flight, so each is seen to land.
 */
export const PACES = {
  relaxed: { move: 800, read: 1600, gather: 400, deal: 1200, moment: 2000, forced: 900 },
  normal: { move: 260, read: 790, gather: 90, deal: 700, moment: 1100, forced: 420 },
  fast: { move: 120, read: 340, gather: 30, deal: 400, moment: 600, forced: 180 },
};
export type Pace = (typeof PACES)["normal"];
/** For a hand that its only player has left to Expert. */
export const RUSH: Pace = { move: 15, read: 60, gather: 0, deal: 0, moment: 0, forced: 0 };

export interface Beat {
  snapshot: Snapshot;
  /** The least time since the beat before. */
  wait: number;
  /** The least time before another seat moves. */
  rest: number;
}

export const sameHand = (a: GameShown, b: GameShown) =>
  a.number === b.number && a.hand.number === b.hand.number;

export function beats(previous: Snapshot | null, snapshot: Snapshot, pace: Pace): Beat[] {
  const [before, after] = [previous?.game, snapshot.game];
  if (!before || !after || !sameHand(before, after))
    return [{ snapshot, wait: 0, rest: pace.deal }];

  const looked =
    before.hand.phase === "blind" &&
    after.hand.phase === "bid" &&
    before.hand.turn === after.hand.turn;
  const unseen = looked || previous?.state === snapshot.state;
  const wait = unseen || before.hand.turn === before.you?.seat ? 0 : pace.move;
  const ended = after.hand.last_trick?.number === (before.hand.last_trick?.number ?? 0) + 1;
  const flourish = momentsBetween(before, after).length ? pace.moment : 0;
  const spoke = after.hand.seats.some(({ said }, index) => said && !before.hand.seats[index].said);
  if (!ended || after.hand.trick)
    return [{ snapshot, wait, rest: flourish || (spoke ? pace.read : 0) }];
  return [
    { snapshot: { ...snapshot, game: ungathered(before, after) }, wait, rest: 0 },
    { snapshot, wait: pace.read, rest: Math.max(pace.gather, flourish) },
  ];
}

/** The moment that the server skips: the trick's last card is down, and nothing is counted yet. */
function ungathered(before: GameShown, after: GameShown): GameShown {
  const { last_trick: trick, spades_broken, seats } = after.hand;
  return {
    ...before,
    hand: {
      ...before.hand,
      trick,
      spades_broken,
      turn: null,
      seats: before.hand.seats.map((seat, index) => ({ ...seat, cards: seats[index].cards })),
    },
    you: after.you && { ...after.you, legal: [] },
  };
}
