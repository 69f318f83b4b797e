<!-- @component A card, a bid or another choice, small enough for a line of text. -->
<script lang="ts">
  import { bidLabel, capitalised } from "../app/words";
  import { cardName, isJoker, rankLabel } from "../cards/cards";
  import Pip from "../cards/Pip.svelte";
  import { isBid, isCard, type Action } from "./words";

  /** `bare` leaves "Bid" off a bid. */
  let { action, bare }: { action: Action; bare?: boolean } = $props();
</script>

{#if typeof action === "number" || isBid(action)}
  <b>{bare ? "" : "Bid "}{bidLabel(action)}</b>
{:else if isJoker(action)}
  <b>{capitalised(cardName(action))}</b>
{:else if isCard(action)}
  <b style:color="var(--suit-{action[0]})" role="img" aria-label={cardName(action)}>
    {rankLabel(action)}<Pip suit={action[0]} />
  </b>
{:else}
  <b>{capitalised(action.replace("-", " "))}</b>
{/if}

<style>
  b {
    display: inline-block;
    padding: 0 0.35em;
    border-radius: 0.3em;
    color: var(--suit-S);
    background: #fffefb;
    box-shadow: 0 0 0 1px #0003;
    line-height: 1.3;
    white-space: nowrap;
  }
</style>
