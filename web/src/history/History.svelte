<!-- @component Every game that the player has played or imported. -->
<script lang="ts">
  import { call } from "../api/transport";
  import type { GameSummary } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { saveFile } from "../app/files";
  import { countOf } from "../app/words";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched } from "../app/requests.svelte";
  import GameRow from "./GameRow.svelte";
  import ImportSheet from "./ImportSheet.svelte";
  import { aboutGame, outcomeOf } from "./summaries";

  const listed = new Fetched(() => call("list_games"));
  const task = new Task();

  let importing = $state(false);
  let doomed = $state.raw<GameSummary>();
  let news = $state({ text: "", id: "" });
  const { games = [], total = 0 } = $derived({ ...listed.value });

  const more = () =>
    task.run(async () => {
      const page = await call("list_games", { offset: games.length });
      // A game begun meanwhile shifts the pages.
      const fresh = page.games.filter(({ id }) => !games.some((game) => game.id === id));
      listed.value = { total: page.total, games: [...games, ...fresh] };
    });

  async function remove({ id }: GameSummary) {
    doomed = undefined;
    await task.run(async () => {
      await call("delete_game", { game_id: id });
      listed.value = { total: total - 1, games: games.filter((game) => game.id !== id) };
      news = { text: "The game is deleted.", id: "" };
    });
    document.querySelector("h1")?.focus({ preventScroll: !task.problem });
  }

  function imported(id: string, isNew: boolean) {
    importing = false;
    news = { text: isNew ? "The game is imported." : "You have that game already.", id };
    void listed.load();
  }

  const save = (id: string) =>
    task.run(async () => saveFile(await call("export_game", { game_id: id })));
</script>

<Screen title="History">
  <div class="row ways">
    <Button size="small" icon="chart" href="#/statistics">Statistics</Button>
    <Button size="small" icon="upload" onclick={() => (importing = true)}>Import</Button>
    <Button size="small" icon="download" href="#/backup">Backup</Button>
  </div>
  <Problem text={task.problem} />
  {#if listed.value && !listed.problem}
    <p class="soft" role="status">
      {news.text}
      {#if news.id}<a href="#/games/{news.id}">Review it</a>{/if}
      {total && !news.text ? `${countOf(total, "game")}. Choose one to review it.` : ""}
    </p>
    {#if total}
      <ol class="stack" aria-label="Your games">
        {#each games as game (game.id)}<GameRow
            {game}
            onexport={() => save(game.id)}
            ondelete={() => (doomed = game)}
          />{/each}
      </ol>
    {:else}
      <p class="panel">No games yet. Every game that you play is kept here, to review or export.</p>
      <Button kind="primary" href="#/new">Play a game</Button>
    {/if}
    {#if games.length < total}<Button onclick={more}>Show older games</Button>{/if}
  {:else}
    <Pending request={listed} text="Fetching your games…" />
  {/if}
</Screen>

{#if importing}
  <ImportSheet onimported={imported} onclose={() => (importing = false)} />
{:else if doomed}
  <Sheet title="Delete this game?" onclose={() => (doomed = undefined)}>
    <div>
      <b>{outcomeOf(doomed)}</b>
      <p class="soft">{aboutGame(doomed)}</p>
    </div>
    <p>It leaves your history and your statistics for good.</p>
    {#snippet footer()}
      <Button icon="trash" onclick={() => remove(doomed!)}>Delete</Button>
      <Button kind="primary" onclick={() => (doomed = undefined)}>Keep it</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  .ways > :global(*) {
    flex: 1 1 auto;
  }
  ol {
    gap: 8px;
    margin: 0;
    padding: 0;
  }
</style>
