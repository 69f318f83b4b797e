<!-- @component Turns a finished game into a link. It leads back to the games that it was compared with. -->
<script lang="ts">
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { go } from "../app/router.svelte";
  import { aboutGame, outcomeOf } from "../history/summaries";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Button from "../ui/Button.svelte";
  import NameField from "../ui/NameField.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import ShareLink from "./ShareLink.svelte";
  import { outcome } from "./words";

  let { id }: { id: string } = $props();

  let name = $state(player.home.profile.name ?? "");
  let token = $state<string>();
  const making = new Task();

  const game = new Fetched(async () => {
    const { summary } = await call("get_game", { game_id: id });
    const compared = await call("list_comparisons", { game_id: id });
    const isAnswer = summary.kind === "challenge";
    if (!isAnswer || compared.length !== 1) return { summary, compared, isAnswer };
    go(`/challenge/${compared[0].token}`, { replace: true });
  });

  function make(event: SubmitEvent) {
    event.preventDefault();
    void making.run(async () => {
      ({ token } = await call("make_challenge", { game_id: id, name }));
      await player.refresh();
    });
  }
</script>

<Screen title="Challenge a friend" back="#/challenge">
  {#if !game.value}
    <Pending request={game} text="Opening the game…" />
  {:else}
    {const { summary, compared, isAnswer } = $derived(game.value)}
    {#each compared as { token, theirs } (token)}
      <Tile
        icon="trophy"
        title="Compare with {theirs.name}"
        line="They {outcome(theirs)}."
        href="#/challenge/{token}"
      />
    {/each}
    {#if isAnswer}
      <p class="panel">To compare this game with someone else’s, open their link.</p>
    {:else}
      <Panel title={outcomeOf(summary)} line={aboutGame(summary)}>
        <p>
          Your friend gets the same cards, the same partner and the same opponents. At the end they
          see your two games side by side, and can send theirs back.
        </p>
        {#if token}
          <ShareLink {token} text="Can you beat my game of Spades, with the same cards?" />
        {:else}
          <form class="stack" onsubmit={make}>
            <NameField bind:name />
            <Problem text={making.problem} />
            <Button kind="primary" type="submit" icon="link">Make the link</Button>
          </form>
        {/if}
      </Panel>
    {/if}
  {/if}
</Screen>
