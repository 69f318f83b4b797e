<!-- @component Reopen a tournament or a league, or start one. -->
<script lang="ts">
  import type { TournamentSettings } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { CODES } from "../app/codes";
  import { Fetched } from "../app/requests.svelte";
  import { go } from "../app/router.svelte";
  import { countOf } from "../app/words";
  import { setup } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import CodeBox from "../ui/CodeBox.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import SettingsSheet from "./SettingsSheet.svelte";
  import { FORMATS } from "./words";

  const list = new Fetched(() => call("list_tournaments"));
  const removing = new Task();
  let starting = $state.raw<TournamentSettings>();

  function begin(format: "qualifying" | "league") {
    starting = {
      name: "",
      format,
      rules: { ...setup.rules, table: "partners" },
      opening: format === "league" ? { target: 500, minutes: 0 } : { target: 250, minutes: 40 },
      knockout: { target: 350, minutes: 40 },
      final: { target: 500, minutes: 0 },
    };
  }

  async function start(settings: TournamentSettings) {
    go(`/tournaments/${(await call("add_tournament", settings)).id}`);
  }

  async function remove(tournament_id: number) {
    if (!confirm("Remove it for good?")) return;
    await call("delete_tournament", { tournament_id });
    await list.load();
  }
</script>

<Screen title="Tournaments">
  <p class="panel">
    Run a day with real cards, or a league over weeks. The desk makes the draw, calls the tables and
    keeps the standings, for 3 to 64 pairs.
  </p>
  <Button kind="primary" size="large" icon="plus" onclick={() => begin("qualifying")}>
    New tournament
  </Button>
  <Button icon="calendar" onclick={() => begin("league")}>New league</Button>
  <Problem text={list.problem ?? removing.problem} />
  {#each list.value?.tournaments ?? [] as { id, name, format, pairs, updated_at } (id)}
    {const day = $derived(new Date(updated_at * 1000).toLocaleDateString())}
    <Tile
      icon={format === "league" ? "calendar" : "flag"}
      title={name}
      line="{FORMATS[format]} · {countOf(pairs, 'pair')} · {day}"
      href="#/tournaments/{id}"
    />
  {/each}
  {#each list.value?.damaged ?? [] as id (id)}
    <Problem text="One tournament was damaged in storage, and cannot be opened." />
    <Button size="small" onclick={() => removing.run(() => remove(id))}>Remove it</Button>
  {/each}
  <div class="panel">
    <CodeBox label="A link to a game, a result or a tournament" action="Open" usual={CODES.slip} />
  </div>
</Screen>

{#if starting}
  <SettingsSheet
    title={starting.format === "league" ? "New league" : "New tournament"}
    confirm="Take entries"
    start={starting}
    onsave={start}
    onclose={() => (starting = undefined)}
  />
{/if}
