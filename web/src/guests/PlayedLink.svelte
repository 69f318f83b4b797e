<!-- @component The way from a guest's finished game to its review, in the guest's own app. -->
<script lang="ts">
  import type { Snapshot } from "../api/messages";
  import Button from "../ui/Button.svelte";
  import { playedAt } from "./played.svelte";

  let { snapshot }: { snapshot: Snapshot } = $props();

  const played = $derived(snapshot.game && playedAt(snapshot.code, snapshot.game.number));
</script>

{#if played}
  <Button icon="chart" href="#/played/{played.invitation}/{played.number}">Review the game</Button>
{/if}
