<!-- @component The end of a game: who won, and the final scores. -->
<script lang="ts">
  import type { ScoredHand } from "../api/messages";
  import { worded } from "../app/terms";
  import { countOf, points } from "../app/words";
  import Burst from "../cards/Burst.svelte";
  import { victory, type Seating } from "../seats/seating";
  import Icon from "../ui/Icon.svelte";

  let { winner, last, seating }: { winner: string; last: ScoredHand; seating: Seating } = $props();

  const cheer = $derived(!seating.viewer || winner.includes(seating.viewer));
  /** The winner first, since a Boston or two sets can win with the lower score. */
  const totals = $derived(
    last.sides
      .toSorted(
        (a, b) => Number(b.side === winner) - Number(a.side === winner) || b.total - a.total,
      )
      .map(({ total }) => total),
  );
</script>

<div class={["victory", { cheer }]}>
  {#if cheer}<Burst />{/if}
  <Icon name={cheer ? "trophy" : "flag"} size={48} />
  <h2>{victory(seating, winner)}</h2>
  <p>{totals.map(points).join(" to ")}, in {countOf(last.number, "hand")}</p>
  {#if last.ending}<p>{worded(last.ending)}</p>{/if}
</div>

<style>
  .victory {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 2px;
    padding: 18px;
    overflow: hidden;
    border-radius: var(--radius);
    color: var(--gold);
    background: var(--felt);
    text-align: center;
  }
  h2 {
    font-size: 2rem;
    overflow-wrap: anywhere;
  }
  p {
    color: #f7f3e8;
  }
  .cheer {
    background:
      radial-gradient(closest-side, var(--felt-light), #0000),
      repeating-conic-gradient(#f2c66d1c 0 7.5deg, #0000 0 15deg), var(--felt);
  }
  .cheer > :global(svg),
  .cheer h2 {
    animation: raise 0.7s 0.1s var(--ease) backwards;
  }
  @keyframes raise {
    from {
      scale: 0.3;
      opacity: 0;
    }
    60% {
      scale: 1.2;
    }
  }
  @media (max-height: 700px) {
    .victory {
      padding: 8px;
    }
    .victory > :global(svg) {
      display: none;
    }
  }
</style>
