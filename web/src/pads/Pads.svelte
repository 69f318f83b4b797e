<!-- @component Reopen a score pad, or start one. -->
<script lang="ts">
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { term } from "../app/terms";
  import { countOf } from "../app/words";
  import { picked, setup, titleOf } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import PadSetup from "./PadSetup.svelte";
  import { startPad } from "./starting";

  const loading = new Task();
  void loading.run(() => player.refresh());
  let starting = $state(false);
</script>

<Screen title="Score pad">
  <p class="panel">
    Playing with real cards? Enter the bids and {term("tricks")}, and the pad keeps the score under
    your rules and shows its working.
  </p>
  <Button kind="primary" size="large" icon="plus" onclick={() => (starting = true)}>New pad</Button>
  <Problem text={loading.problem} />
  {#each player.home.pads as { id, names, options, hands, updated_at } (id)}
    <Tile
      icon="pencil"
      title={names.join(", ")}
      line="{titleOf(options)} · {countOf(hands, 'hand')} · {new Date(
        updated_at * 1000,
      ).toLocaleDateString()}"
      href="#/pads/{id}"
    />
  {/each}
</Screen>

{#if starting}
  <PadSetup
    title="New pad"
    confirm="Start scoring"
    start={{ names: [], rules: setup.rules }}
    startPicked={picked.id}
    onsave={startPad}
    onclose={() => (starting = false)}
  />
{/if}
