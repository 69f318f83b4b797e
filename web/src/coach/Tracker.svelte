<!-- @component For each suit: the cards that have fallen, those still unseen, and who has none. -->
<script lang="ts">
  import type { TrackedSuit } from "../api/messages";
  import { arranged, SUIT_NAMES, writtenIn } from "../cards/cards";
  import Pip from "../cards/Pip.svelte";
  import type { Seating } from "../seats/seating";

  let { suits, seating }: { suits: TrackedSuit[]; seating: Seating } = $props();

  const list = (cards: string[], suit: string) =>
    cards.map((card) => writtenIn(suit, card)).join(" ") || "–";
</script>

<table aria-label="Card tracker">
  <thead>
    <tr>
      <th><span class="visually-hidden">Suit</span></th>
      <th>Fallen</th>
      <th class="unseen">Still out</th>
      <th>Void</th>
    </tr>
  </thead>
  <tbody>
    {#each arranged(suits) as { suit, fallen, unseen, voids } (suit)}
      <tr>
        <th scope="row" style:color="var(--suit-{suit})">
          <Pip {suit} /><span class="visually-hidden">{SUIT_NAMES[suit]}</span>
        </th>
        <td>{list(fallen, suit)}</td>
        <td class="unseen"><b>{list(unseen, suit)}</b></td>
        <td>{voids.map((seat) => seating.of(seat).name).join(", ") || "–"}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    position: relative;
    width: 100%;
    border-collapse: collapse;
    font-size: 0.92em;
    font-variant-numeric: normal;
    text-align: left;
    word-spacing: 0.25em;
  }
  thead {
    color: var(--ink-soft);
    font-size: 0.85em;
    word-spacing: 0;
  }
  th {
    font-weight: 500;
  }
  th,
  td {
    padding: 1px 6px 1px 0;
    vertical-align: baseline;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  @container (max-width: 160px) {
    .unseen {
      display: none;
    }
  }
</style>
