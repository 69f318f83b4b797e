/** Keeps a tap that was meant for a panel, which has just closed, from playing a card. */
import { on } from "svelte/events";

const GUARDS_FOR = 400;

export class Guard {
  isUp = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** It goes up whenever `scene` changes, and after any click in a sheet. */
  constructor(scene: () => unknown) {
    const now = $derived(scene());
    $effect(() => {
      void now;
      this.#raise();
    });
    const afterSheet = ({ target }: Event) =>
      (target as Element).closest?.("dialog") && this.#raise();
    $effect(() => on(window, "click", afterSheet, { capture: true }));
  }

  #raise(): void {
    this.isUp = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.isUp = false), GUARDS_FOR);
  }
}
