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
const nameOf = ({ code, game }: Snapshot) => `${code}/${game?.number}`;

export function witnessed(snapshot: Snapshot): Witnessed | undefined {
  return memory.games.find(({ game }) => game === nameOf(snapshot));
}

export function witness(snapshot: Snapshot): void {
  if (!snapshot.game || snapshot.game.winner) return;
  const { seed_hash: hash, hand, you, rules } = snapshot.game;
  if (!witnessed(snapshot)) {
    memory.games = [
      ...memory.games.slice(1 - GAMES_KEPT),
      { game: nameOf(snapshot), hash, hands: {} },
    ];
  }
  if (you?.cards.length === rules.hand_size && !you.received.length && !you.discards.length) {
    witnessed(snapshot)!.hands[hand.number] ??= you.cards.map(({ card }) => card);
  }
}
