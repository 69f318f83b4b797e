<!-- @component The way from a hand's summary to its review. -->
<script lang="ts">
  import type { Snapshot } from "../../api/messages";
  import Button from "../../ui/Button.svelte";
  import { handAddress } from "../review/addresses";

  let { snapshot }: { snapshot: Snapshot } = $props();

  const { code, coach, game, shared } = $derived(snapshot);
</script>

{#if coach?.game_id && game}
  {#if coach.finished}
    <Button icon="chart" href="#/games/{coach.game_id}?table={code}">Review the game</Button>
  {:else if !shared}
    <Button icon="chart" href={handAddress(coach.game_id, game.hand.number, { table: code })}>
      Review this hand
    </Button>
  {/if}
{/if}
