<!-- @component The player's record against the level that they play now, and the next once it is earned. -->
<script lang="ts">
  import { player } from "../api/player.svelte";
  import { capitalised } from "../app/words";
  import { opponentLevel, setOpponents } from "../rules/bot-levels";
  import Button from "../ui/Button.svelte";

  const record = $derived(player.home.records.find(({ level }) => level === opponentLevel()));
</script>

{#if record}
  {const { level, wins, losses, suggestion } = $derived(record)}
  <div class="row">
    <p class="soft">Against {capitalised(level)}: won {wins}, lost {losses}</p>
    {#if suggestion}
      <Button size="small" onclick={() => setOpponents(suggestion)}>
        Try {capitalised(suggestion)}
      </Button>
    {/if}
  </div>
{/if}

<style>
  .row {
    justify-content: center;
    gap: 4px 10px;
  }
</style>
