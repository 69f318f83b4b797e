/** A finished hand as the pictures to step through: the deal, each action once made, the score. */
import type { GameShown, Phase, Replay, Seat, Step } from "../../api/messages";
import { beats, PACES } from "../../tables/beats";
import { atRest } from "../../coach/at-rest";
import type { Action } from "../../coach/words";

export interface Frame {
  game: GameShown;
  cards: Step["cards"];
  /** What has just been done. The first and last frames have none. */
  move?: { step: number; seat: Seat; action: Action; phase: Phase; offered?: string };
}

export function framesOf({ steps }: Replay): Frame[] {
  const still = ({ table, cards }: Step) => ({ game: atRest(table.game!), cards });
  const moves = steps.flatMap(({ table, seat, action }, step) => {
    if (!seat || action === null || action === "look") return [];
    const after = steps[step + 1];
    // The first beat still shows a trick that this card has finished.
    const [{ snapshot }] = beats(table, after.table, PACES.fast);
    const { hand, you } = table.game!;
    const move = { step, seat, action, phase: hand.phase, offered: you?.offered?.card };
    return [{ ...still({ ...after, table: snapshot }), move }];
  });
  return [still(steps[0]), ...moves, still(steps.at(-1)!)];
}
