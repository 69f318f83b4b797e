<!-- @component What a hand's summary gains from the coach: the way to its review, or the first try's score. -->
<script lang="ts">
  import type { Snapshot } from "../api/messages";
  import { signed } from "../app/words";
  import Button from "../ui/Button.svelte";
  import { memory } from "../coach/memory";
  import { handAddress } from "./review/addresses";

  let { snapshot }: { snapshot: Snapshot } = $props();

  const { code, coach, game, shared } = $derived(snapshot);
</script>

{#if memory.retry.code === code}
  <p>The first time, your side scored <b>{signed(memory.retry.points)}</b> in this hand.</p>
{:else if coach?.game_id && game}
  {#if coach.finished}
    <Button icon="chart" href="#/games/{coach.game_id}?table={code}">Review the game</Button>
  {:else if !shared}
    <Button icon="chart" href={handAddress(coach.game_id, game.hand.number, { table: code })}>
      Review this hand
    </Button>
  {/if}
{/if}
