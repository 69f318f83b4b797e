<!-- @component An emblem, as wide as its parent. It is decoration: the name stands beside it. -->
<script lang="ts">
  import type { Look } from "./bots";

  let { look }: { look: Look } = $props();
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  <circle cx="24" cy="24" r="24" fill={look.ground} />
  <path class="lines" d={look.lines} />
  <path class="body" d={look.body} />
  <path d={look.trim} fill={look.tint} fill-rule="evenodd" />
</svg>

<style>
  svg {
    --cream: #fff8e7;
    display: block;
    width: 100%;
  }
  .lines {
    fill: none;
    stroke: var(--cream);
    stroke-width: 2.8;
    stroke-linecap: round;
  }
  .body {
    fill: var(--cream);
  }
</style>
