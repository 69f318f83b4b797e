<!-- @component A line about the table's people, with the buttons that answer it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="row">
  <p role="status">{text}</p>
  <span class="row">{@render children?.()}</span>
</div>

<style>
  .row {
    justify-content: center;
    gap: 6px 10px;
  }
  p {
    flex: 1 1 8em;
    overflow-wrap: anywhere;
  }
</style>
