<!-- @component One board at every table: who bid and took what, with each table's review. -->
<script lang="ts">
  import { call } from "../api/transport";
  import { bidLabel, points as pointsLabel, SEAT_NAMES, signed } from "../app/words";
  import Columns from "../ui/Columns.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched } from "../app/requests.svelte";
  import { term } from "../app/terms";
  import { handAddress } from "../history/review/addresses";
  import Button from "../ui/Button.svelte";
  import Screen from "../ui/Screen.svelte";
  import { share } from "./words";

  /** `table` is the code of the table to go back to. */
  let { code, number, table }: { code: string; number: string; table?: string } = $props();

  const found = new Fetched(() => call("get_board", { code, number: Number(number) || 0 }));
  const board = $derived(found.value);
  const address = (to: number) => `#/events/${code}/boards/${to}`;
</script>

<Screen title="Board {number}" back={table ? `#/t/${table}` : `#/events/${code}`} wide>
  {#snippet actions()}
    {#if board && !table && board.number > 1}
      <Button size="small" href={address(board.number - 1)}>Previous</Button>
    {/if}
    {#if board && !table && board.number < board.last_shown}
      <Button size="small" href={address(board.number + 1)}>Next</Button>
    {/if}
  {/snippet}
  {#if !board}
    <Pending request={found} text="Fetching the results…" />
  {:else}
    <p class="soft">
      {board.title}. {board.tables.length
        ? `The best with ${SEAT_NAMES[board.seat]}’s cards come first, by margin: a side’s points less the others’${board.tables[0].sides.length > 2 ? " average" : ""}.`
        : "No table has played this board."}
    </p>
    <Columns>
      {#each board.tables as { game_id, yours, bots_only, sides } (game_id)}
        <section class={["panel", { yours }]}>
          <header>
            <h2>{yours ? "Your table" : bots_only ? "The bot table" : "Another table"}</h2>
            <Button size="small" icon="chart" href={handAddress(game_id, 1, { seat: board.seat })}>
              Review
            </Button>
          </header>
          <table class="even">
            <thead>
              <tr class="soft">
                <th scope="col">Seat</th><th scope="col">Bid</th><th scope="col">
                  {term("Tricks")}
                </th><th scope="col">Points</th><th scope="col">Margin</th>
              </tr>
            </thead>
            {#each sides as { side, seats, points, margin, percent } (side)}
              <tbody>
                {#each seats as { seat, name, bid, tricks }, index (seat)}
                  <tr>
                    <th scope="row" class="clip"><span class="soft">{seat}</span> {name}</th>
                    <td>{bidLabel(bid)}</td>
                    <td>{tricks}</td>
                    {#if !index}
                      <td rowspan={seats.length}>{pointsLabel(points)}</td>
                      <td rowspan={seats.length}>
                        {signed(margin)}<br /><b class={{ good: percent > 50, bad: percent < 50 }}>
                          {share(percent)}
                        </b>
                      </td>
                    {/if}
                  </tr>
                {/each}
              </tbody>
            {/each}
          </table>
        </section>
      {/each}
    </Columns>
  {/if}
</Screen>

<style>
  .yours {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  table {
    margin-top: 6px;
  }
  thead {
    font-size: 0.8rem;
  }
  tbody {
    border-top: 1px solid var(--line);
  }
  th,
  td {
    padding: 3px 0;
    font-weight: 400;
  }
  th:first-child {
    width: 36%;
    text-align: left;
  }
  th span {
    display: inline-block;
    width: 1.1em;
  }
</style>
