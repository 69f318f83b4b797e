<!-- @component Things by name, each with a line about it and perhaps a button. -->
<script lang="ts" generics="Item extends { id: string }">
  import type { Snippet } from "svelte";

  let { items, row }: { items: Item[]; row: Snippet<[Item]> } = $props();
</script>

<ul>
  {#each items as item (item.id)}<li>{@render row(item)}</li>{/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    min-height: var(--touch);
  }
</style>
