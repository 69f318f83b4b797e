<!-- @component The bracket. It scrolls sideways on a phone, and fits a wide screen or a page. -->
<script lang="ts">
  import type { TournamentShown } from "../api/messages";
  import BracketLines from "./BracketLines.svelte";
  import { layOut } from "./layout";

  let { shown }: { shown: TournamentShown } = $props();

  const layout = $derived(layOut(shown.bracket));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="panel paper" tabindex="0" role="group" aria-label="The bracket">
  <svg viewBox="0 0 {layout.width} {layout.height}" style:--width="{layout.width}px">
    <BracketLines {shown} {layout} />
  </svg>
</div>

<style>
  div {
    padding-left: 2px;
    overflow-x: auto;
    break-inside: avoid;
  }
  svg {
    display: block;
    width: 100%;
    min-width: calc(var(--width) * 0.8);
    max-width: calc(var(--width) * 1.5);
    margin-inline: auto;
  }
  @media (min-width: 900px) {
    svg {
      min-width: 0;
    }
  }
  @media print {
    svg {
      min-width: 0;
      max-width: var(--width);
      max-height: 215mm;
    }
  }
</style>
