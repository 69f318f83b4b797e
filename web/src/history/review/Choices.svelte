<!-- @component Reviewed choices, each of which leads to its moment. -->
<script lang="ts">
  import type { ReviewedChoice } from "../../api/messages";
  import { worded } from "../../app/terms";
  import { capitalised } from "../../app/words";
  import type { Seating } from "../../seats/seating";
  import Move from "../../coach/Move.svelte";
  import { stageOf } from "../../coach/words";
  import Verdict from "./Verdict.svelte";

  interface Props {
    prices: ReviewedChoice[];
    seating: Seating;
    /** Name each one's hand, and give its reason. */
    full?: boolean;
    onchoose: (choice: ReviewedChoice) => void;
  }

  let { prices, seating, full, onchoose }: Props = $props();
</script>

<ol>
  {#each prices as choice (`${choice.hand}/${choice.step}`)}
    <li>
      <button onclick={() => onchoose(choice)}>
        <span class="head">
          <b>{full ? `Hand ${choice.hand}, ${stageOf(choice)}` : capitalised(stageOf(choice))}</b>
          <Verdict {choice} />
        </span>
        <span>
          <Move action={choice.action} />
          {#if choice.verdict !== "best"}
            {choice.verdict === "close" ? "was about as good as" : "instead of"}
            <Move action={choice.best} />
          {/if}
        </span>
        {#if full}<span class="soft">{worded(choice.reason, seating)}</span>{/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    display: grid;
    gap: 5px;
    width: 100%;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.3;
    text-align: left;
  }
  button:hover {
    filter: brightness(1.06);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 8px;
  }
</style>
