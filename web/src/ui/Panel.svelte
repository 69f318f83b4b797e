<!-- @component A titled part of a screen, with an optional line that says how to read it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, line, children }: { title: string; line?: string; children: Snippet } = $props();
</script>

<section class="panel stack">
  <div>
    <h2>{title}</h2>
    {#if line}<p class="soft">{line}</p>{/if}
  </div>
  {@render children()}
</section>

<style>
  p {
    margin-top: 4px;
    line-height: 1.3;
  }
</style>
