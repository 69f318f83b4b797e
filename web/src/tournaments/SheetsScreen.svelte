<!-- @component A score sheet for each game that is ready, with the rules and its pad's code. -->
<script lang="ts">
  import { call } from "../api/transport";
  import { Fetched } from "../app/requests.svelte";
  import { term, worded } from "../app/terms";
  import { inForce, ruleLine } from "../rules/in-force";
  import Pending from "../ui/Pending.svelte";
  import QrCode from "../ui/QrCode.svelte";
  import { linkHere } from "./links";
  import Printout from "./Printout.svelte";
  import { sideName, stageLine } from "./words";

  let { id }: { id: string } = $props();

  const HANDS = Array.from({ length: 14 }, (_, at) => at + 1);
  const sheets = new Fetched(async () => {
    const which = { tournament_id: Number(id) || 0 };
    return { ...(await call("get_tournament", which)), ...(await call("get_tickets", which)) };
  });
</script>

<Printout title="Score sheets" back="#/tournaments/{id}">
  {#if sheets.value}
    {const { shown, tokens, invite_origin } = $derived(sheets.value)}
    {const columns = $derived([
      "Bid",
      term("Tricks"),
      ...(shown.rules.counts_bags ? ["Bags"] : []),
      "Total",
    ])}
    {const rules = $derived(
      inForce(shown.rules).filter(({ option }) => !["target", "table"].includes(option.id)),
    )}
    {#each [...shown.playing, ...shown.waiting].filter(({ id }) => id in tokens) as game (game.id)}
      <article class="stack">
        <div class="head">
          <div>
            <p class="eyebrow">{shown.settings.name}</p>
            <h2>{game.round}{game.table ? `, table ${game.table}` : ""}</h2>
            <p><b>{stageLine(shown, game)}.</b></p>
            {#if shown.settings[game.stage].minutes}
              <p>At time, finish the hand. The leader wins, and a tie plays one more.</p>
            {/if}
            <p class="soft">Or scan the code, and keep the score on a phone.</p>
          </div>
          <QrCode link={linkHere(`/ticket/${tokens[game.id]}`, invite_origin)} />
        </div>
        <table>
          <thead>
            <tr>
              <th rowspan="2">Hand</th>
              {#each [0, 1] as side (side)}<th colspan={columns.length}>
                  {sideName(shown, game, side)}
                </th>{/each}
            </tr>
            <tr class="soft">
              {#each [...columns, ...columns] as name, at (at)}<th>{name}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each HANDS as hand (hand)}
              <tr>
                <th>{hand}</th>{#each { length: 2 * columns.length }, at (at)}<td></td>{/each}
              </tr>
            {/each}
            <tr>
              <th>Signed</th>{#each [0, 1] as side (side)}<td colspan={columns.length}></td>{/each}
            </tr>
          </tbody>
        </table>
        <ul>
          {#each rules as { option, value } (option.id)}
            <li>{value === true ? worded(option.help) : ruleLine(option, value)}</li>
          {/each}
        </ul>
      </article>
    {:else}
      <p>No game is waiting to be played.</p>
    {/each}
  {:else}
    <Pending request={sheets} text="Making the sheets…" />
  {/if}
</Printout>

<style>
  article {
    margin-bottom: 32px;
    break-inside: avoid;
  }
  article + article {
    break-before: page;
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(45mm, 38%);
    align-items: center;
    gap: 12px;
  }
  h2 {
    margin-bottom: 6px;
    font-size: 1.7rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: min(1rem, 2.8vw);
    overflow-wrap: anywhere;
  }
  th,
  td {
    height: 8mm;
    border: 1px solid var(--ink-soft);
    font-weight: 500;
  }
  .soft th {
    font-size: min(0.9rem, 2.8vw);
  }
  ul {
    margin: 0;
    padding-left: 1.1em;
    columns: 2 14rem;
    font-size: 0.85rem;
  }
  li {
    break-inside: avoid;
  }
</style>
