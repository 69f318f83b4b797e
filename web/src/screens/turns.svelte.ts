/** The tables where friends are waiting for this player, kept fresh for as long as the page is open. */
import { untrack } from "svelte";
import { player } from "../api/player.svelte";
import { Task } from "../api/task.svelte";
import { notifyOfTurn } from "../app/notifications";
import { every } from "../app/polling.svelte";

const SECONDS = 15;

export const waitingTables = () => player.home?.tables.filter(({ your_turn }) => your_turn) ?? [];

export function watchTurns(): void {
  const refreshing = new Task();
  every(SECONDS, () => {
    // A table that is on show has its own channel.
    const tables = player.home?.tables.filter(({ code }) => !isOnShow(code));
    if (tables?.some(({ shared, finished }) => shared && !finished))
      void refreshing.run(() => player.refresh());
  });

  let told: string[] | undefined;
  $effect(() => {
    if (!player.home) return;
    const tables = waitingTables();
    const fresh = tables.filter(({ code }) => told && !told.includes(code) && !isOnShow(code));
    told = tables.map(({ code }) => code);
    if (document.hidden) untrack(() => fresh.forEach((one) => notifyOfTurn(one.code, one.people)));
  });
}

const isOnShow = (code: string) => location.hash === `#/t/${code}`;
