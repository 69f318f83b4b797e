<!-- @component Choose a game to send, or open a link that came some other way. -->
<script lang="ts">
  import { call } from "../api/transport";
  import { CODES } from "../app/codes";
  import { aboutGame, outcomeOf } from "../history/summaries";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Button from "../ui/Button.svelte";
  import CodeBox from "../ui/CodeBox.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";

  const LISTED = 5;
  const games = new Fetched(async () =>
    (await call("list_games")).games
      .filter((game) => game.kind === "play" && game.won !== null && game.opponents !== "people")
      .slice(0, LISTED),
  );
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
  <Panel title="Open a challenge">
    <CodeBox label="Paste its link" action="Open" usual={CODES.challenge} />
  </Panel>
</Screen>
