<!-- @component Where to go once a rated game, or an event's last board, is over. -->
<script lang="ts">
  import type { Snapshot } from "../api/messages";
  import Button from "../ui/Button.svelte";

  let { snapshot }: { snapshot: Snapshot } = $props();
</script>

<Button href="#/">Home</Button>
{#if snapshot.event}
  <Button kind="primary" href="#/events/{snapshot.event.code}">See the standings</Button>
{:else}
  <Button kind="primary" href={snapshot.shared ? "#/find" : "#/club"}>Another game</Button>
{/if}
