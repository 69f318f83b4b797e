/** A guest's finished games wait here as records, until the guest's own app is running. */
import type { Imported, PlayedGame } from "../api/messages";
import { Refusal, type Transport } from "../api/transport";
import { stored } from "../app/stored.svelte";

const MOST_KEPT = 100;
const LONGEST_RECORD = 40_000;

interface Played {
  invitation: string;
  number: number;
  /** Until the app has read it. */
  text?: string;
  /** Its id in History, unless the app refused it. */
  id?: string;
}

const played = stored("played-as-guest", { games: [] as Played[] });

export const playedAt = (invitation: string, number: number) =>
  played.games.find((game) => game.invitation === invitation && game.number === number);

export function notePlayed(invitation: string, { number, text }: PlayedGame): void {
  if (typeof text !== "string" || text.length > LONGEST_RECORD) return;
  if (playedAt(invitation, number)) return;
  played.games = [...played.games, { invitation, number, text }].slice(-MOST_KEPT);
}

let importing = Promise.resolve();

/** Put the waiting games in History. The app replays each, and knows one that it has already. */
export function importPlayed(call: Transport["call"]): Promise<void> {
  return (importing = importing.then(async () => {
    for (const { invitation, number, text } of played.games.filter((game) => game.text)) {
      const done = (id?: string) =>
        Object.assign(playedAt(invitation, number) ?? {}, { text: undefined, id });
      try {
        done(((await call("import_game", { text })) as Imported).id);
      } catch (error) {
        // With no room for it now, it waits for the next time.
        if (error instanceof Refusal && ["invalid", "illegal"].includes(error.kind)) done();
      }
    }
  }));
}
