<!-- @component What the coach makes of a choice and, for a mistake, the winning chance that it cost. -->
<script lang="ts">
  import type { Price } from "../../api/messages";
  import { capitalised } from "../../app/words";
  import { isMistake, percent } from "../parts/words";

  let { price }: { price: Price } = $props();
</script>

<b class={price.verdict}>
  {price.verdict === "close" ? "Close call" : capitalised(price.verdict)}{isMistake(price)
    ? ` −${percent(price.loss, 1)}`
    : ""}
</b>

<style>
  b {
    display: inline-block;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    color: #17261f;
    background: #a9e8c2;
    font-size: 0.85em;
    white-space: nowrap;
  }
  .close {
    background: #d3e3ec;
  }
  .mistake {
    background: #f9d487;
  }
  .blunder {
    background: #ffaea3;
  }
</style>
