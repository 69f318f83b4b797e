/** What this browser saw for itself, so that the check of the deals does not rest on the server's word. */
import type { Snapshot } from "../api/messages";
import { stored } from "../app/stored.svelte";

const GAMES_KEPT = 20;

export interface Witnessed {
  game: string;
  /** The seed's hash when the game was first seen. */
  hash: string;
  /** The player's cards as dealt, by hand number. */
  hands: Record<number, string[]>;
}

const memory = stored("witness", { games: [] as Witnessed[] });

export function witnessed(code: string | null, number: number): Witnessed | undefined {
  return memory.games.find(({ game }) => game === `${code}/${number}`);
}

export function witness({ code, game, one_device }: Snapshot): void {
  if (!game || game.winner) return;
  const { seed_hash: hash, hand, you, rules, number } = game;
  if (!witnessed(code, number)) {
    memory.games = [
      ...memory.games.slice(1 - GAMES_KEPT),
      { game: `${code}/${number}`, hash, hands: {} },
    ];
  }
  // Whoever has a shared device next could read the cards from its storage.
  if (one_device) return;
  if (you?.cards.length === rules.hand_size && !you.received.length && !you.discards.length) {
    witnessed(code, number)!.hands[hand.number] ??= you.cards.map(({ card }) => card);
  }
}
