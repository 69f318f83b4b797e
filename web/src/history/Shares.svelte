<!-- @component Rows of "so many out of so many", each with its bar. -->
<script lang="ts">
  import type { Share } from "../api/messages";
  import { percent } from "../coach/words";

  let { rows }: { rows: (Share & { name: string; remark?: string })[] } = $props();
</script>

<ul class="stack">
  {#each rows as { name, count, out_of, remark } (name)}
    <li>
      <div class="line">
        <span class="clip">{name}</span>
        <span class="soft">{out_of ? `${count} of ${out_of}` : "None yet"}</span>
        {#if out_of}<b>{percent(count / out_of)}</b>{/if}
      </div>
      <div class="track"><div style:width={percent(count / (out_of || 1), 1)}></div></div>
      {#if remark}<p class="soft">{remark}</p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .line {
    display: flex;
    align-items: baseline;
    gap: 10px;
    white-space: nowrap;
  }
  .clip {
    flex: 1;
  }
  b {
    min-width: 2.5em;
    text-align: right;
  }
  .track {
    height: 8px;
    margin: 3px 0;
    border-radius: 4px;
    background: var(--line);
  }
  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }
</style>
