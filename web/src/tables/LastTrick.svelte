<!-- @component The last trick, and the other cards that this seat has seen and may look at again. -->
<script lang="ts">
  import type { GameShown } from "../api/messages";
  import { term } from "../app/terms";
  import CardRow from "../cards/CardRow.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import type { Seating } from "../seats/seating";

  let { game, seating, onclose }: { game: GameShown; seating: Seating; onclose: () => void } =
    $props();

  const trick = $derived(game.hand.last_trick);
  const seen = $derived({
    "You passed": game.you?.passed,
    "You received": game.you?.received,
    "You discarded": game.you?.discards,
  });
</script>

<Sheet title="Last {term('trick')}" {onclose}>
  {#if trick}
    <p>
      {seating.of(trick.plays[0].seat).name} led, and <b>{seating.of(trick.winner).name}</b> took
      {term("trick")}
      {trick.number}.
    </p>
    <CardRow
      width={84}
      cards={trick.plays.map((play) => ({
        ...play,
        caption: seating.of(play.seat).name,
        ringed: play.seat === trick.winner,
      }))}
    />
  {:else}
    <p>No {term("trick")} has been taken in this hand yet.</p>
  {/if}
  {#each Object.entries(seen) as [heading, cards] (heading)}
    {#if cards?.length}
      <h3>{heading}</h3>
      <CardRow {cards} />
    {/if}
  {/each}
</Sheet>
