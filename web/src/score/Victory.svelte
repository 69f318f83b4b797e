<!-- @component The end of a game: who won, and the final scores. -->
<script lang="ts">
  import type { ScoredHand } from "../api/messages";
  import { countOf, points } from "../app/words";
  import Pip from "../cards/Pip.svelte";
  import { victory, type Seating } from "../seats/seating";
  import Icon from "../ui/Icon.svelte";

  let { winner, last, seating }: { winner: string; last: ScoredHand; seating: Seating } = $props();

  const cheer = $derived(!seating.viewer || winner.includes(seating.viewer));
  const totals = $derived(last.sides.map((side) => side.total).sort((a, b) => b - a));
</script>

<div class="victory">
  {#if cheer}
    {#each { length: 14 }, index (index)}
      <span
        class="confetti"
        style:left="{(index * 37) % 97}%"
        style:top="{(index * 53) % 83}%"
        style:rotate="{index * 47}deg"
        style:animation-delay="{index * 70}ms"
      >
        <Pip suit={"SHCD"[index % 4]} />
      </span>
    {/each}
  {/if}
  <Icon name={cheer ? "trophy" : "flag"} size={40} />
  <h2>{victory(seating, winner)}</h2>
  <p>{totals.map(points).join(" to ")}, in {countOf(last.number, "hand")}</p>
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
  .confetti {
    position: absolute;
    opacity: 0.16;
    animation: fall 1.6s var(--ease) backwards;
  }
  @keyframes fall {
    from {
      translate: 0 -170px;
      opacity: 1;
    }
  }
</style>
