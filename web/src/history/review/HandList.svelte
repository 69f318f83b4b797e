<!-- @component A game's finished hands, each a way into its replay. -->
<script lang="ts">
  import type { GameDetail } from "../../api/messages";
  import { countOf, signed } from "../../app/words";
  import type { Seating } from "../../seats/seating";
  import Icon from "../../ui/Icon.svelte";
  import { isMistake, swing } from "../../coach/words";
  import { handAddress, type Context } from "./addresses";
  import type { Reviewing } from "./reviewing.svelte";

  interface Props {
    detail: GameDetail;
    reviewing: Reviewing;
    seating: Seating;
    context: Context;
  }

  let { detail, reviewing, seating, context }: Props = $props();

  function findings(number: number): string {
    const review = reviewing.hand(number);
    if (!review) return "Not reviewed yet";
    const { cards, choices } = review.luck.find(({ side }) => side === seating.sides[0].side)!;
    const mistakes = countOf(review.prices.filter(isMistake).length, "mistake");
    return `${mistakes} · cards ${swing(cards)} · choices ${swing(choices)}`;
  }
</script>

<ol>
  {#each detail.sheet as { number, sides } (number)}
    <li>
      <a href={handAddress(detail.summary.id, number, context)}>
        <span class="row">
          <b class="number">Hand {number}</b>
          {#each seating.sides as { side, name, colour } (side)}
            <b style:color={colour}>
              <span class="visually-hidden">{name}</span>
              {signed(sides.find((each) => each.side === side)!.points)}
            </b>
          {/each}
        </span>
        <Icon name="next" size={18} />
        <span class="soft">{findings(number)}</span>
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 8px;
    padding: 8px 0;
    border-top: 1px solid var(--line);
    color: var(--ink);
    text-decoration: none;
  }
  a:hover .number {
    text-decoration: underline;
  }
  .number {
    margin-right: auto;
  }
  .soft {
    font-size: 0.85rem;
  }
</style>
