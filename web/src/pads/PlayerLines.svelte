<!-- @component A hand by player: each one's bid and tricks. The last count fills itself in. -->
<script lang="ts">
  import type { RulesInForce } from "../api/messages";
  import { term } from "../app/terms";
  import { bidLabel, capitalised } from "../app/words";
  import type { Seating } from "../seats/seating";
  import type { Lines, PadBid } from "./draft";

  interface Props {
    lines: Lines;
    rules: RulesInForce;
    seating: Seating;
    bidding: boolean;
  }

  let { lines = $bindable(), rules, seating, bidding }: Props = $props();

  const counts = $derived([...Array(rules.hand_size + 1).keys()]);
  const bids = $derived<PadBid[]>(rules.options.nil ? [...counts, "blind"] : counts.slice(1));
  const total = $derived(lines.tricks.reduce((sum: number, count) => sum + (count ?? 0), 0));

  /** A blind bid is called for both partners, so they take it up and give it up together. */
  function bid(player: number, value: PadBid | null) {
    const partner = (player + 2) % rules.seats.length;
    if (value === "blind-bid") lines.bids[partner] = value;
    else if (lines.bids[partner] === "blind-bid") lines.bids[partner] = null;
    lines.bids[player] = value;
  }

  function took(player: number, count: number | null) {
    lines.tricks[player] = count;
    const last = lines.tricks.indexOf(null);
    const alone = last >= 0 && last !== player && last === lines.tricks.lastIndexOf(null);
    if (alone && total <= rules.hand_size) lines.tricks[last] = rules.hand_size - total;
  }
</script>

<div class="grid" style:--fields={bidding ? 2 : 1}>
  <span></span>
  {#if bidding}<span class="eyebrow">Bid</span>{/if}
  <span class="eyebrow">{term("Tricks")}</span>
  {#each rules.seats as seat, index (seat)}
    {const { name, colour } = $derived(seating.of(seat))}
    <b class="two-lines" style:color={colour}>{name}</b>
    {#if bidding}
      <select
        aria-label="Bid of {name}"
        bind:value={() => lines.bids[index], (value) => bid(index, value)}
      >
        <option value={null}>–</option>
        {#each bids as value (value)}<option {value}>{capitalised(bidLabel(value))}</option>{/each}
        {#if rules.blind_bid}<option value="blind-bid">{capitalised(rules.blind_bid)}</option>{/if}
      </select>
    {/if}
    <select
      aria-label="{term('Tricks')} of {name}"
      bind:value={() => lines.tricks[index], (count) => took(index, count)}
    >
      <option value={null}>–</option>
      {#each counts as count (count)}<option value={count}>{count}</option>{/each}
    </select>
  {/each}
</div>
<p class={["total", total === rules.hand_size ? "good" : "soft"]} role="status">
  {total} of {rules.hand_size}
  {term("tricks")}
</p>

<style>
  .grid {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(var(--fields), 32%);
    align-items: center;
    gap: 8px;
  }
  .total {
    font-size: 0.92rem;
    text-align: right;
  }
</style>
