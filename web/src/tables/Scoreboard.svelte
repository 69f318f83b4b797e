<!-- @component Each side's score, its bags, and what it still needs of this hand. -->
<script lang="ts">
  import type { HandShown, SideInHand } from "../api/messages";
  import { countOf, points, setsWords } from "../app/words";
  import type { Seating } from "../seats/seating";

  interface Props {
    hand: HandShown;
    seating: Seating;
    countsBags: boolean;
  }

  let { hand, seating, countsBags }: Props = $props();

  function progress({ contract, needs, tricks, blind, is_set, new_bags }: SideInHand): string {
    if (hand.thrown_in) return "";
    if (hand.phase !== "play" && hand.phase !== "over")
      return contract ? `${blind ? "Blind" : "Bid"} ${contract}` : "";
    if (!contract || needs === null) return `Took ${tricks}`;
    const of = seating.sides.length > 2 ? "" : ` of ${contract}`;
    if (is_set) return "Set";
    if (needs > 0) return `Need ${needs}${of}`;
    return new_bags ? `Made +${new_bags}` : "Made";
  }
</script>

<ul class={{ many: seating.sides.length > 2 }} aria-label="Score">
  {#each seating.sides as { side, name, colour } (side)}
    {const standing = $derived(hand.sides.find((each) => each.side === side)!)}
    <li style:--side={colour}>
      <b class="name clip">{name}</b>
      <b class="score">{points(standing.score)}</b>
      <span class="needs">{progress(standing)}</span>
      {#if countsBags}<span class="bags">{countOf(standing.bags, "bag")}</span>{/if}
      {#if standing.sets}<span class="sets bad">{setsWords(standing.sets)}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template: "name score" auto "needs bags" auto / minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 4px;
    padding: 0.3em 0.7em 0.4em;
    border-radius: 0.8em;
    background: var(--surface);
    box-shadow: inset 0 1px #fff1;
    line-height: 1.15;
    white-space: nowrap;
  }
  .name {
    grid-area: name;
    color: var(--side);
  }
  .score {
    grid-area: score;
    font-size: 1.45em;
    text-align: right;
  }
  .needs {
    grid-area: needs;
    min-height: 1.15em;
    white-space: normal;
    font-size: 0.85em;
    font-weight: 500;
  }
  .sets {
    grid-column: 1 / -1;
    font-size: 0.8em;
    font-weight: 600;
    white-space: normal;
  }
  .bags {
    grid-area: bags;
    color: var(--ink-soft);
    font-size: 0.8em;
    text-align: right;
  }
  @media (orientation: portrait) and (max-width: 560px) {
    .many {
      gap: 4px;
    }
    .many li {
      grid-template: "name" "score" "needs" "bags" / minmax(0, 1fr);
      padding-inline: 0.2em;
      font-size: 0.9em;
    }
    .many li > * {
      text-align: center;
    }
  }
  /* A choice needs the room, and the seats show the bids. */
  @media (orientation: portrait) and (max-height: 520px) {
    :global(.deciding) .many .needs {
      display: none;
    }
  }
  @media (orientation: landscape) {
    ul {
      grid-auto-flow: row;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    li {
      padding-inline: 0.4em;
    }
    .many {
      gap: 3px;
      font-size: 0.88em;
    }
  }
</style>
