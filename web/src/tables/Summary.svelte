<!-- @component What a finished hand scored and, after the last, who won. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameShown } from "../api/messages";
  import { term } from "../app/terms";
  import { countOf } from "../app/words";
  import CardRow from "../cards/CardRow.svelte";
  import { arranged } from "../cards/cards";
  import HandSum from "../score/HandSum.svelte";
  import ScoreGraph from "../score/ScoreGraph.svelte";
  import Victory from "../score/Victory.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import type { Seating } from "../seats/seating";

  interface Props {
    game: GameShown;
    seating: Seating;
    title?: string;
    onclose: () => void;
    footer: Snippet;
    /** More to offer. */
    children?: Snippet;
  }

  let { game, seating, title, onclose, footer, children }: Props = $props();

  const last = $derived(game.sheet.at(-1)!);
</script>

{#snippet more()}<div class="row more">{@render children?.()}</div>{/snippet}

<Sheet title={title ?? (game.winner ? "Game over" : `Hand ${last.number}`)} {onclose} {footer}>
  {#if game.winner}<Victory winner={game.winner} {last} {seating} />
    <ScoreGraph sheet={game.sheet} {seating} target={game.rules.target} />
    {@render more()}
  {/if}
  {#if game.hand.thrown_in}
    {const { seat, cards } = $derived(game.hand.thrown_in)}
    <p>
      {seating.of(seat).name} had no {term("trump_cards")}, and threw the hand in. Nobody scores.
    </p>
    <CardRow cards={arranged(cards)} />
  {:else}
    <HandSum hand={last} {seating} />
  {/if}
  {#if game.claim}
    {const { seat, cards } = $derived(game.claim)}
    <p>{seating.of(seat).name} claimed the last {countOf(cards.length, term("trick"))}, with:</p>
    <CardRow cards={arranged(cards)} />
  {/if}
  {#if !game.winner}{@render more()}{/if}
</Sheet>

<style>
  .more {
    gap: 8px;
  }
  .more:not(:has(*)) {
    display: none;
  }
  .more > :global(*) {
    flex: 1 1 100%;
  }
  .more > :global(.button) {
    flex-basis: 40%;
    padding-inline: 0.6em;
    font-size: 0.9rem;
  }
</style>
