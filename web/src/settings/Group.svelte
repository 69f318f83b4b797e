<!-- @component Settings that belong together. One group is open at a time, so the list stays short. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../ui/Icon.svelte";

  let { title, line, children }: { title: string; line: string; children: Snippet } = $props();
</script>

<details name="settings">
  <summary>
    <span><b>{title}</b> <span class="soft">{line}</span></span>
    <Icon name="next" size={18} />
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--touch);
    padding-top: 12px;
    list-style: none;
    line-height: 1.25;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > span {
    display: grid;
  }
  [open] > summary > :global(svg) {
    rotate: 90deg;
  }
  div {
    padding-top: 12px;
  }
</style>
