<!-- @component The other seats' cards, a line each, for a screen with no room for them on the cloth. -->
<script lang="ts">
  import type { Step } from "../../api/messages";
  import OtherHand from "../../tables/OtherHand.svelte";
  import type { Seating } from "../../seats/seating";

  let { cards, seating }: { cards: Step["cards"]; seating: Seating } = $props();
</script>

<div class="hands">
  {#each seating.seats.slice(1) as label (label.seat)}
    <span class="soft clip">{label.name}</span>
    <div><OtherHand label={{ ...label, place: "top" }} count={0} open={cards[label.seat]} /></div>
  {/each}
</div>

<style>
  .hands {
    display: grid;
    grid-template-columns: 3.2em minmax(0, 1fr);
    align-items: center;
    margin-bottom: 4px;
    padding-bottom: 3px;
    border-bottom: 1px solid var(--line);
    line-height: 1.1;
  }
  .hands div :global(.open.top) {
    position: static;
    padding: 0;
    font-size: 0.95em;
  }
</style>
