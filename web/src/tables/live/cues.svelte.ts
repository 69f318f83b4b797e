/** Tells the player, by sound and by notification, that it is their turn or that the game has ended. */
import { untrack } from "svelte";
import type { Snapshot } from "../../api/messages";
import { cue } from "../../app/cues";
import { notifyOfTurn } from "../../app/notifications";
import { sound } from "../../app/sounds";

export function giveCues(table: () => { snapshot: Snapshot; over: boolean }): void {
  const { snapshot, over } = $derived(table());
  const { code, game, shared, one_device, people, me } = $derived(snapshot);

  /** A game's end is cued as it happens, and not again each time that its summary opens. */
  let underWay = false;
  $effect(() => {
    const { winner, you } = game!;
    if (!winner) underWay = true;
    if (!(winner && over && underWay)) return;
    underWay = false;
    const someoneWon = one_device && people.some(({ seat }) => seat && winner.includes(seat));
    untrack(() => cue(!you || someoneWon || winner.includes(you.seat) ? "won" : "lost"));
  });

  const awaited = $derived(shared && !!game?.you?.legal.length);
  $effect(() => {
    if (!awaited) return;
    untrack(() => {
      const company = people.filter(({ id, seat }) => seat && id !== me).map(({ name }) => name);
      sound("turn");
      if (document.hidden && company.length) void notifyOfTurn(code, company);
    });
  });
}
