<!-- @component All that a solver would have seen, had they played the hand from its start. -->
<script lang="ts">
  import type { PuzzleShown } from "../../api/messages";
  import { worded } from "../../app/words";
  import type { Seating } from "../../seats/seating";
  import Sheet from "../../ui/Sheet.svelte";
  import Move from "../parts/Move.svelte";
  import Tracker from "../parts/Tracker.svelte";

  interface Props {
    puzzle: PuzzleShown;
    seating: Seating;
    onclose: () => void;
  }

  let { puzzle, seating, onclose }: Props = $props();
</script>

<Sheet title="Play so far" {onclose}>
  <Tracker suits={puzzle.tracker} {seating} />
  <table aria-label={worded("The tricks")}>
    <thead class="soft">
      <tr>
        <th>{worded("Trick")}</th>
        {#each seating.seats as { seat, name } (seat)}<th>{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each puzzle.tricks as { number, plays, winner } (number)}
        <tr>
          <th scope="row" class="soft">{number}</th>
          {#each seating.seats as { seat } (seat)}
            <td class={{ won: seat === winner }}>
              <Move action={plays.find((play) => play.seat === seat)!.card} />
              <small>
                {[seat === plays[0].seat && "led", seat === winner && "won"]
                  .filter(Boolean)
                  .join(", ")}
              </small>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Sheet>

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
  tbody tr {
    border-top: 1px solid var(--line);
  }
  td {
    padding: 6px 0 2px;
    vertical-align: top;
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
