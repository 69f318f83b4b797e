<!-- @component The table, with how each tie was split. A name opens that pair's record. -->
<script lang="ts">
  import type { DeskRound, TournamentShown } from "../api/messages";
  import { signed } from "../app/words";
  import RecordSheet from "./RecordSheet.svelte";
  import { pairName, tieLine } from "./words";

  let { shown, rounds }: { shown: TournamentShown; rounds?: DeskRound[] } = $props();

  const { settings, standings, pairs } = $derived(shown);
  const cut = $derived(settings.format === "qualifying" ? settings.playoff : 0);
  let opened = $state<number | null>(null);
</script>

<section class="panel paper stack">
  <table>
    <caption><h2>Standings</h2></caption>
    <thead>
      <tr class="soft">
        <th scope="col"><span class="visually-hidden">Place</span></th>
        <th scope="col" class="name">Pair</th>
        <th scope="col">Won</th>
        <th scope="col">Lost</th>
        <th scope="col"><abbr title="Points for, less points against">+/−</abbr></th>
      </tr>
    </thead>
    <tbody>
      {#each standings as line, at (line.pair)}
        {const notes = $derived([
          pairs[line.pair].withdrawn && "Withdrawn",
          line.byes && (line.byes > 1 ? `${line.byes} byes` : "A bye"),
          tieLine(line),
        ])}
        <tr class={{ cut: cut > 0 && at === cut }}>
          <td class="soft">{at + 1}</td>
          <th scope="row" class="name">
            <button onclick={() => (opened = line.pair)}>
              {pairName(shown, line.pair)}
              <small>{notes.filter(Boolean).join(" · ")}</small>
            </button>
          </th>
          <td><b>{line.wins}</b></td>
          <td>{line.losses}</td>
          <td>{signed(line.scored - line.conceded)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if cut && cut < standings.length}<p class="soft">The top {cut} make the playoff.</p>{/if}
</section>

{#if opened !== null && rounds}
  <RecordSheet {shown} {rounds} pair={opened} onclose={() => (opened = null)} />
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  caption {
    text-align: left;
  }
  td,
  th {
    padding: 0 0 0 8px;
    font-weight: 400;
    text-align: right;
  }
  tr > :first-child {
    padding: 0;
  }
  tbody tr {
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  tbody .cut {
    border-top: 2px dashed var(--accent);
  }
  .name {
    width: 100%;
    text-align: left;
  }
  button {
    width: 100%;
    min-height: var(--row, var(--touch));
    padding-block: 3px;
    font-weight: 500;
    line-height: 1.2;
    text-align: left;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.75rem;
    font-weight: 400;
  }
  abbr {
    text-decoration: none;
  }
</style>
