<!-- @component Two players' games of the same cards, hand by hand. -->
<script lang="ts">
  import type { ChallengeHand, ChallengeResult } from "../api/messages";
  import { term } from "../app/terms";
  import { countOf, signed } from "../app/words";

  let { yours, theirs }: { yours: ChallengeResult; theirs: ChallengeResult } = $props();

  const length = $derived(Math.max(yours.hands.length, theirs.hands.length));
</script>

{#snippet cell(hand?: ChallengeHand, other?: ChallengeHand)}
  <td>
    {#if hand}
      <b class={{ good: other && hand.points > other.points }}>{signed(hand.points)}</b>
      <span class="soft">
        {hand.bid ? `bid ${hand.bid}, took ${hand.tricks}` : countOf(hand.tricks, term("trick"))}
      </span>
    {:else}
      <span class="soft">Game over</span>
    {/if}
  </td>
{/snippet}

<table class="even">
  <thead>
    <tr><th scope="col">Hand</th><th scope="col">You</th><th scope="col">{theirs.name}</th></tr>
  </thead>
  <tbody>
    {#each { length }, index (index)}
      <tr>
        <th scope="row">{index + 1}</th>
        {@render cell(yours.hands[index], theirs.hands[index])}
        {@render cell(theirs.hands[index], yours.hands[index])}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    overflow-wrap: anywhere;
  }
  th:first-child {
    width: 3.2em;
    color: var(--ink-soft);
    font-weight: 400;
  }
  th,
  td {
    padding: 6px 4px;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  td > * {
    display: block;
    line-height: 1.2;
  }
  td .soft {
    font-size: 0.82rem;
  }
</style>
