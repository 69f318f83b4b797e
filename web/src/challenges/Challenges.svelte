<!-- @component Choose a game to send, or open a link that came some other way. -->
<script lang="ts">
  import { call } from "../api/transport";
  import { go } from "../app/router.svelte";
  import { aboutGame, outcomeOf } from "../history/summaries";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import { tokenIn } from "./links";

  const LISTED = 5;
  const games = new Fetched(async () =>
    (await call("list_games")).games
      .filter((game) => game.kind === "play" && game.won !== null && game.opponents !== "people")
      .slice(0, LISTED),
  );
  let pasted = $state("");
  let problem = $state<string>();

  function open(event: SubmitEvent) {
    event.preventDefault();
    const token = tokenIn(pasted);
    if (token) go(`/challenge/${token}`);
    else problem = "That is not a challenge’s link. Paste all of it.";
  }
</script>

<Screen title="Challenge a friend" back="#/friends">
  <Panel title="Send a game" line="They play your cards against your bots, whenever they like.">
    {#each games.value ?? [] as game (game.id)}
      <Tile
        icon={game.won ? "trophy" : "flag"}
        title={outcomeOf(game)}
        line={aboutGame(game)}
        href="#/games/{game.id}/challenge"
      />
    {:else}
      {#if games.value}
        <p>Finish a game against the bots, and it will be here.</p>
        <Button kind="primary" href="#/new">Play a game</Button>
      {:else}
        <Pending request={games} text="Finding your games…" />
      {/if}
    {/each}
  </Panel>
  <form class="panel stack" onsubmit={open}>
    <h2>Open a challenge</h2>
    <label class="field">
      Paste its link<input bind:value={pasted} required autocomplete="off" spellcheck="false" />
    </label>
    <Problem text={problem} />
    <Button type="submit">Open</Button>
  </form>
</Screen>
