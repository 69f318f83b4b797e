<!-- @component A ranked list, with the player's own line marked. -->
<script lang="ts">
  interface Place {
    rank: number;
    name: string;
    score: string;
    /** Beside the score. */
    note?: string;
    /** Under the name. */
    line?: string;
    you: boolean;
  }

  let { places }: { places: Place[] } = $props();
</script>

<ol>
  {#each places as { rank, name, score, note, line, you }, index (index)}
    <li class={{ you }}>
      <span>{rank}</span>
      <span>
        <span class="name">{name}{you ? " (you)" : ""}</span>
        {#if line}<span class="soft">{line}</span>{/if}
      </span>
      <span><b>{score}</b> <span class="soft">{note}</span></span>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0 -8px;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(1.4em, auto) minmax(0, 1fr) auto;
    gap: 8px;
    padding: 6px 8px;
    border-radius: 10px;
  }
  .name {
    display: block;
  }
  .you {
    color: var(--accent);
    background: var(--night);
  }
</style>
