import type { GameShown } from "../api/messages";

/** A position to look at: nobody is on turn, so the table asks for nothing. */
export function atRest(game: GameShown): GameShown {
  const you = game.you && { ...game.you, legal: [] };
  return { ...game, hand: { ...game.hand, turn: null }, you };
}
