<!-- @component Where one device goes round: who is next, in place of their cards. -->
<script lang="ts">
  import type { SeatLabel } from "../../seats/seating";
  import Button from "../../ui/Button.svelte";
  import { offerFocus } from "../../ui/focus";

  let { next, onreveal }: { next: SeatLabel; onreveal: () => void } = $props();

  /** The last person's second tap, or held key, must not turn these cards up. */
  const ARMS_AFTER = 500;
  let armed = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (armed = true), ARMS_AFTER);
    return () => clearTimeout(timer);
  });
</script>

<div class="cover" style:--side={next.colour}>
  <h2 class="two-lines" aria-live="polite">Pass to {next.name}</h2>
  <Button
    kind="primary"
    icon="eye"
    disabled={!armed}
    onclick={onreveal}
    onkeydown={(event) => event.repeat && event.preventDefault()}
    {@attach armed && offerFocus}
  >
    <span class="visually-hidden">{next.name}:</span> Show my cards
  </Button>
</div>

<style>
  .cover {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0.8em 1.5em;
    max-width: 34em;
    height: 100%;
    margin: 0 auto;
    padding: 0 1em;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: inset 0 0 0 2px var(--side);
  }
  h2 {
    flex: 1 1 100%;
    font-size: 1.6em;
    text-align: center;
  }
  @media (orientation: landscape) and (max-height: 640px) {
    h2 {
      flex-basis: 0;
    }
  }
</style>
