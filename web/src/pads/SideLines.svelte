<!-- @component A hand by side: two contracts, and one count of tricks that gives the other. -->
<script lang="ts">
  import type { RulesInForce } from "../api/messages";
  import type { Seating } from "../seats/seating";
  import Chips from "./Chips.svelte";
  import type { Lines, PadBid } from "./draft";

  interface Props {
    lines: Lines;
    rules: RulesInForce;
    seating: Seating;
    bidding: boolean;
  }

  let { lines = $bindable(), rules, seating, bidding }: Props = $props();

  const counts = $derived(
    Array.from({ length: rules.hand_size + 1 }, (_, value) => ({ value, label: String(value) })),
  );
  const contracts = $derived<{ value: PadBid; label: string }[]>([
    ...counts.slice(1),
    ...(rules.blind_bid ? [{ value: "blind-bid" as const, label: "Blind" }] : []),
  ]);

  function took(side: number, count: number) {
    lines.tricks = lines.tricks.map((_, each) => (each === side ? count : rules.hand_size - count));
  }
</script>

{#if bidding}
  {#each seating.sides as { side, name, colour }, index (side)}
    <Chips
      label="{name} bid"
      {colour}
      options={contracts}
      value={lines.bids[index]}
      onpick={(bid) => (lines.bids[index] = bid)}
    />
  {/each}
{/if}
{#each seating.sides as { side, name, colour }, index (side)}
  <Chips
    label="{name} took"
    {colour}
    options={counts}
    value={lines.tricks[index]}
    onpick={(count) => took(index, count)}
  />
{/each}
