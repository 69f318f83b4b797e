<!-- @component What the coach makes of a choice and, for a mistake, the winning chance that it cost. -->
<script lang="ts">
  import type { ReviewedChoice } from "../../api/messages";
  import { capitalised } from "../../app/words";
  import { isMistake, percent } from "../../coach/words";

  let { choice }: { choice: ReviewedChoice } = $props();
</script>

<b class={choice.verdict}>
  {choice.verdict === "close" ? "Close call" : capitalised(choice.verdict)}{isMistake(choice)
    ? ` −${percent(Math.max(choice.loss, 0.01))}`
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
