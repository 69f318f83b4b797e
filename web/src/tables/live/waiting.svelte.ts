/** Whom a table with no timer has been waiting for, long enough to offer a bot in their place. */
import type { PersonShown, Snapshot } from "../../api/messages";

/** A reload is over sooner than this. */
const AWAY = 1000;
/** The app's usual grace period, before which it refuses. */
const IDLE = 45_000;

export function heldUpBy(snapshot: () => Snapshot): { readonly person: PersonShown | undefined } {
  const { game, people, waits, shared, state, me } = $derived(snapshot());
  const onTurn = $derived(people.find(({ seat }) => seat && seat === game?.hand.turn));
  const mayAsk = $derived(shared && waits && !!game?.you && onTurn?.id !== me);
  const patience = $derived(mayAsk && onTurn && !onTurn.bot_playing && (onTurn.away ? AWAY : IDLE));
  let overdueAt = $state<number>();

  $effect(() => {
    const at = state;
    if (!patience) return;
    const timer = setTimeout(() => (overdueAt = at), patience);
    return () => {
      clearTimeout(timer);
      overdueAt = undefined;
    };
  });

  return {
    get person() {
      return overdueAt === state ? onTurn : undefined;
    },
  };
}
