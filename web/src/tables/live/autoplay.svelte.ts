/** Plays the last card, and any forced card if the player likes, after a beat in which it is seen. */
import { untrack } from "svelte";
import { on } from "svelte/events";
import { createSubscriber } from "svelte/reactivity";
import type { Snapshot } from "../../api/messages";
import { settings } from "../../app/settings.svelte";
import { PACES } from "../beats";
import type { Connection } from "../connection.svelte";
import { ThinkingTimes } from "./forced";

const followVisibility = createSubscriber((update) => on(document, "visibilitychange", update));

interface Table {
  connection: Connection;
  snapshot: Snapshot;
  /** The player has something to read first. */
  isHeld: boolean;
}

export function autoplay(table: () => Table): { readonly card: string | null } {
  const { connection, snapshot, isHeld } = $derived(table());
  const { state, game, people, turn_seconds } = $derived(snapshot);
  const legal = $derived(game?.hand.phase === "play" ? (game.you?.legal ?? []) : []);
  const isLast = $derived(game?.you?.cards.length === 1);
  const isChoice = $derived(legal.length > 1);
  const times = new ThinkingTimes();

  const card = $derived.by(() => {
    followVisibility();
    // A card from a page that nobody is looking at could only have been forced.
    const wanted = isLast || (settings.autoPlayForced && !document.hidden);
    return wanted && legal.length === 1 && connection.online && !isHeld ? String(legal[0]) : null;
  });

  $effect(() => {
    if (!isChoice) return;
    const since = Date.now();
    return () => times.note(Date.now() - since);
  });

  $effect(() => {
    const [forced] = [card, state];
    if (!forced) return;
    const beat = untrack(() =>
      people.length > 1 && !isLast ? times.draw(turn_seconds) : PACES[settings.speed].forced,
    );
    const timer = setTimeout(() => connection.act(forced), beat);
    return () => clearTimeout(timer);
  });

  return {
    get card() {
      return card;
    },
  };
}
