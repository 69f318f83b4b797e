<!-- @component A bot's emblem, as wide as its parent. It is decoration: the name stands beside it. -->
<script lang="ts">
  import type { BotLook } from "./bots";

  let { bot }: { bot: BotLook } = $props();
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  <circle cx="24" cy="24" r="24" fill={bot.ground} />
  <path class="lines" d={bot.lines} />
  <path class="body" d={bot.body} />
  <path d={bot.trim} fill={bot.tint} fill-rule="evenodd" />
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
