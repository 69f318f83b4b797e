<!-- @component The coach's words at the table. With `onclose` they can be put away. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../ui/Button.svelte";

  interface Props {
    label: string;
    /** The lines to keep room for on an upright screen, so that the table holds still. */
    lines?: number;
    onclose?: () => void;
    children: Snippet;
  }

  let { label, lines = 0, onclose, children }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section aria-label={label} tabindex="0" style:--lines={lines}>
  {#if onclose}
    <span><Button kind="quiet" size="small" icon="close" label="Close" onclick={onclose} /></span>
  {/if}
  {@render children()}
</section>

<style>
  section {
    border-radius: 8px;
    container-type: inline-size;
    outline-width: 2px;
    outline-offset: 4px;
  }
  section :global(:is(p, .row) + :is(p, .row)) {
    margin-top: 0.35em;
  }
  section :global(.soft) {
    font-size: 0.92em;
  }
  section :global(.row) {
    gap: 4px 8px;
  }
  span {
    float: right;
    margin: -0.45em -0.7em -0.4em 0;
  }
  @media (orientation: portrait) {
    section {
      min-height: min(var(--lines) * 1.25em, 26vh - 1.1em);
    }
    /* A long note scrolls, and leaves the bids and their button in view. */
    :global(main.table.deciding > .note) {
      max-height: clamp(104px, 100vh - 690px, 26vh);
    }
  }
  @container (max-width: 160px) {
    section > :global(*) {
      font-size: 0.9em;
    }
  }
</style>
