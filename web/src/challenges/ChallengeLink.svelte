<script lang="ts">
  import type { Snapshot } from "../api/messages";
  import Button from "../ui/Button.svelte";

  let { snapshot }: { snapshot: Snapshot } = $props();
</script>

{#if snapshot.coach?.finished && !snapshot.shared}
  <Button icon="trophy" href="#/games/{snapshot.coach.game_id}/challenge">
    Challenge a friend
  </Button>
{/if}
