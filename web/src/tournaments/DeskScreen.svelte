<!-- @component The organiser's desk. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { DeskGame, TournamentSettings } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { go } from "../app/router.svelte";
  import Button from "../ui/Button.svelte";
  import Pending from "../ui/Pending.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Bracket from "./Bracket.svelte";
  import { OpenDesk } from "./desk.svelte";
  import Games from "./Games.svelte";
  import GameSheet from "./GameSheet.svelte";
  import Pairs from "./Pairs.svelte";
  import SettingsSheet from "./SettingsSheet.svelte";
  import ShareSheet from "./ShareSheet.svelte";
  import Standings from "./Standings.svelte";
  import Tables from "./Tables.svelte";
  import { FORMATS } from "./words";

  let { id }: { id: string } = $props();

  const desk = new OpenDesk(untrack(() => id));
  const shown = $derived(desk.fetched.value?.shown);
  const task = new Task();
  let chosen = $state("Now");
  let sheet = $state.raw<DeskGame | "settings" | "share" | null>(null);
  const onclose = () => (sheet = null);
  const ongame = (game: DeskGame) => (sheet = game);

  const tabs = $derived([
    "Now",
    ...(shown?.standings.length ? ["Standings"] : []),
    ...(shown?.bracket.length ? ["Bracket"] : []),
    "Games",
    "Pairs",
  ]);
  const tab = $derived(tabs.includes(chosen) ? chosen : "Now");
  const awaitsClock = $derived(
    shown?.playing.some(({ ends_at, stage }) => !ends_at && shown.settings[stage].minutes),
  );
  desk.followFixtures(() => tab === "Games" || tab === "Standings");

  const step = (type: "draw" | "playoff" | "undo-draw" | "start-clock" | "reset-clock") =>
    task.run(() => desk.change({ type }));

  function stepIfSure(type: "playoff" | "undo-draw" | "reset-clock", question: string) {
    if (confirm(question)) void step(type).then(onclose);
  }

  const saveSettings = (settings: TournamentSettings) =>
    desk.change({ type: "settings", settings }).then(() => void onclose());

  async function discard() {
    if (!confirm("Delete this tournament and all its results?")) return;
    onclose();
    await call("delete_tournament", { tournament_id: desk.tournament_id });
    go("/tournaments");
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || desk.catchUp()} />

<Screen
  title={shown?.settings.name ?? "Tournament"}
  back="#/tournaments"
  wide={shown?.status !== "entries"}
>
  {#snippet actions()}
    {#if shown && shown.status !== "entries"}
      <Button
        kind="quiet"
        icon="upload"
        label="Share and print"
        onclick={() => (sheet = "share")}
      />
    {/if}
    <Button
      kind="quiet"
      icon="settings"
      label="Format and rules"
      onclick={() => (sheet = "settings")}
    />
  {/snippet}
  {#if !shown}
    <Pending request={desk.fetched} text="Opening the desk…" />
  {:else if shown.status === "entries"}
    <p class="soft">{FORMATS[shown.settings.format]}. Enter the pairs, and then make the draw.</p>
    <Pairs {desk} />
  {:else}
    <Segmented
      bare
      label="Show"
      value={tab}
      options={tabs.map((value) => ({ value, label: value }))}
      onchange={(value) => (chosen = value)}
    />
    {#if tab === "Now"}
      <Tables {shown} {ongame} />
      {#if shown.playing.some(({ ends_at }) => ends_at)}
        <Button
          kind="quiet"
          onclick={() => stepIfSure("reset-clock", "Stop every table’s clock, and set it back?")}
        >
          Reset the clocks
        </Button>
      {/if}
      {#if shown.status === "qualified"}
        <p class="soft">Check the standings, or add a round under Format and rules.</p>
      {:else if shown.can_start_playoff}
        <Button
          kind="quiet"
          onclick={() =>
            stepIfSure("playoff", "Drop the rounds that are left, and start the playoff?")}
        >
          End qualifying here
        </Button>
      {/if}
    {:else if tab === "Standings"}
      <Standings {shown} rounds={desk.rounds} />
    {:else if tab === "Bracket"}
      <Bracket {shown} />
    {:else if tab === "Pairs"}
      <Pairs {desk} />
    {:else if desk.rounds}
      <Games {shown} rounds={desk.rounds} {ongame} />
    {/if}
  {/if}
  {#snippet footer()}
    <Problem text={task.problem} />
    {#if shown?.status === "entries" && shown.pairs.length}
      <Button kind="primary" size="large" onclick={() => step("draw")}>Make the draw</Button>
    {:else if shown?.status === "qualified"}
      <Button kind="primary" size="large" onclick={() => step("playoff")}>Start the playoff</Button>
    {:else if awaitsClock && tab === "Now"}
      <Button kind="primary" size="large" icon="clock" onclick={() => step("start-clock")}>
        Start the clock
      </Button>
    {/if}
  {/snippet}
</Screen>

{#if shown && sheet === "settings"}
  <SettingsSheet
    title="Format and rules"
    confirm="Save"
    start={shown.settings}
    status={shown.status}
    onsave={saveSettings}
    {onclose}
  >
    {#if shown.can_undo_draw}
      {const what = $derived(shown.standings.length && shown.bracket.length ? "playoff" : "draw")}
      <Button icon="undo" onclick={() => stepIfSure("undo-draw", `Take back the ${what}?`)}>
        Take back the {what}
      </Button>
    {/if}
    <Button kind="quiet" icon="trash" onclick={() => task.run(discard)}>
      Delete this tournament
    </Button>
  </SettingsSheet>
{:else if shown && sheet === "share"}
  <ShareSheet {desk} {onclose} />
{:else if sheet && typeof sheet === "object"}
  <GameSheet {desk} game={sheet} {onclose} />
{/if}
