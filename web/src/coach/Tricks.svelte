<!-- @component Tricks in a table, with a column for each seat. The last may be under way. -->
<script lang="ts">
  import type { Seat } from "../api/messages";
  import { term } from "../app/terms";
  import Move from "./Move.svelte";

  interface Props {
    tricks: { number: number; plays: { seat: Seat; card: string }[]; winner: Seat }[];
    seats: readonly { seat: Seat; name: string }[];
    /** A remark above some tricks, by their numbers. */
    marks?: Record<number, string>;
  }

  let { tricks, seats, marks = {} }: Props = $props();
</script>

<table aria-label="The {term('tricks')}">
  <thead class="soft">
    <tr>
      <th>{term("Trick")}</th>
      {#each seats as { seat, name } (seat)}<th class="clip">{name}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each tricks as { number, plays, winner } (number)}
      {#if marks[number]}
        <tr class="mark"><td colspan={seats.length + 1}>{marks[number]}</td></tr>
      {/if}
      <tr>
        <th scope="row" class="soft">{number}</th>
        {#each seats as { seat } (seat)}
          {const card = $derived(plays.find((play) => play.seat === seat)?.card)}
          {const won = $derived(seat === winner && plays.length === seats.length)}
          <td class={{ won }}>
            {#if card}<Move action={card} />{/if}
            <small>
              {[seat === plays[0].seat && "led", won && "won"].filter(Boolean).join(", ")}
            </small>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }
  th {
    font-weight: 400;
  }
  thead th:first-child {
    width: 2.4em;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  td {
    padding: 6px 0 2px;
    vertical-align: top;
  }
  .mark td {
    padding: 4px 0 0;
    color: var(--accent);
    font-size: 0.85rem;
    font-weight: 600;
  }
  .mark + tr {
    border: 2px solid var(--accent);
  }
  .won {
    background: var(--surface);
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.75rem;
  }
</style>
