<!-- @component Every choice with its chance of winning. Each opens to give its reason. -->
<script lang="ts">
  import type { Analysis, WorkedExample } from "../../api/messages";
  import { worded } from "../../app/terms";
  import Button from "../../ui/Button.svelte";
  import Move from "../../coach/Move.svelte";
  import ShowMe from "../../coach/ShowMe.svelte";
  import { percent, type Action } from "../../coach/words";

  interface Props {
    analysis: Analysis;
    example: (action: Action) => Promise<WorkedExample>;
    onchoose: (action: Action) => void;
  }

  let { analysis, example, onchoose }: Props = $props();

  const VERDICTS = { best: "Best", close: "About equal", mistake: "Mistake", blunder: "Blunder" };
  const group = $props.id();
  const differ = $derived(analysis.options.some(({ verdict }) => verdict !== "best"));
</script>

<div class="options">
  {#each analysis.options as { action, win, verdict, reason }, place (action)}
    <details name={group} open={!place}>
      <summary>
        <Move {action} />
        <span class={{ good: verdict === "best", bad: verdict === "blunder" }}>
          {VERDICTS[verdict]}
        </span>
        <b>{percent(win)}</b>
      </summary>
      <p>{worded(reason)}</p>
      <div class="row">
        <Button size="small" kind="primary" onclick={() => onchoose(action)}>Try it</Button>
        {#if differ}<ShowMe ask={() => example(action)} />{/if}
      </div>
    </details>
  {/each}
</div>

<style>
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--touch);
    cursor: pointer;
  }
  summary span {
    flex: 1;
  }
  summary::after {
    content: "›" / "";
    rotate: 90deg;
    color: var(--ink-soft);
  }
  [open] > summary::after {
    rotate: -90deg;
  }
  .row {
    margin: 8px 0 12px;
  }
</style>
