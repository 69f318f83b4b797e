<!-- @component The running score, a row a hand. A row opens to show its sum. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ScoredHand, SideSum } from "../api/messages";
  import { points, signed } from "../app/words";
  import type { Seating } from "../seats/seating";
  import Icon from "../ui/Icon.svelte";
  import HandSum from "./HandSum.svelte";

  interface Props {
    sheet: ScoredHand[];
    seating: Seating;
    /** The number of the hand that starts open. */
    open?: number;
    /** What can be done with a hand, shown under its sum. */
    actions?: Snippet<[ScoredHand]>;
  }

  let { sheet, seating, open, actions }: Props = $props();

  /** What a side will remember the hand for. */
  function eventsOf({ blind, lines, sets }: SideSum): string {
    return [
      blind && "Blind bid",
      lines.some(({ kind }) => kind === "boston") && "Boston",
      lines.some(({ kind }) => kind === "throw-in") && "Thrown in",
      sets > 1 && (sets > 2 ? "Third set" : "Second set"),
      lines.some(({ kind }) => kind === "adjustment") && "Adjusted",
    ]
      .filter(Boolean)
      .join(" · ");
  }
</script>

<div style:--sides={seating.sides.length}>
  <div class="columns" aria-hidden="true">
    <span class="soft">Hand</span>
    {#each seating.sides as { side, name, colour } (side)}
      <b class="two-lines" style:color={colour}>{name}</b>
    {/each}
  </div>
  {#each sheet as hand (hand.number)}
    <details open={hand.number === open}>
      <summary class="columns">
        <span class="number soft">
          <Icon name="next" size={14} /><span class="visually-hidden">Hand</span>
          {hand.number}
        </span>
        {#each seating.sides as { side, name } (side)}
          {const sum = $derived(hand.sides.find((each) => each.side === side)!)}
          <span class="cell">
            <span class="visually-hidden">{name}</span>
            <small class={sum.points < 0 ? "bad" : "soft"}>{signed(sum.points)}</small>
            <b>{points(sum.total)}</b>
            <small class="events">{eventsOf(sum)}</small>
          </span>
        {/each}
      </summary>
      <div class="stack detail">
        <HandSum {hand} {seating} />
        {@render actions?.(hand)}
      </div>
    </details>
  {/each}
</div>

<style>
  .columns {
    position: relative;
    display: grid;
    grid-template-columns: 2.6em repeat(var(--sides), minmax(0, 1fr));
    align-items: center;
    gap: 6px;
    padding: 4px 0;
    text-align: right;
  }
  .two-lines {
    font-size: min(1rem, 2.9rem / var(--sides));
    line-height: 1.15;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    min-height: 44px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .number {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  [open] .number :global(svg) {
    rotate: 90deg;
  }
  .cell {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: end;
    gap: 0 8px;
    line-height: 1.2;
  }
  .cell b {
    min-width: 2.1em;
    font-size: 1.1rem;
  }
  .cell small {
    font-size: 0.82rem;
  }
  .events {
    width: 100%;
    font-weight: 600;
  }
  .detail {
    padding-bottom: 12px;
  }
</style>
