<!-- @component Changes a pair's players, or withdraws it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import ConfirmSheet from "./ConfirmSheet.svelte";
  import type { Change, OpenDesk } from "./desk.svelte";

  let { desk, pair, onclose }: { desk: OpenDesk; pair: number; onclose: () => void } = $props();

  const { pairs, status } = untrack(() => desk.value.shown);
  const before = untrack(() => pairs[pair]);
  const players = $state([...before.players]);
  const task = new Task();
  let asking = $state.raw<Change>();

  const changeTo = (withdrawn: boolean): Change => ({
    type: "pair",
    pair,
    players: [...players],
    withdrawn,
  });

  const save = (withdrawn: boolean) =>
    task.run(async () => {
      // Before the draw, another tab's removal would have moved the pairs up the list.
      if (String(desk.value.shown.pairs[pair]?.players) === String(before.players))
        await desk.change(changeTo(withdrawn));
      onclose();
    });
</script>

{#if asking}
  <ConfirmSheet
    {desk}
    title="{before.withdrawn ? 'Bring back' : 'Withdraw'} {before.players.join(' & ')}?"
    line={before.withdrawn
      ? "The games that they gave away are to be played again."
      : "The games that they played stand. A pair that is drawn against them gets a walkover."}
    change={asking}
    ondone={onclose}
    {onclose}
  />
{:else}
  <Sheet title={before.players.join(" & ")} draft={players} {onclose}>
    {#each [0, 1] as at (at)}
      <label class="field">
        Player {at + 1}
        <input
          bind:value={players[at]}
          maxlength={player.catalogue.name_length}
          autocomplete="off"
        />
      </label>
    {/each}
    {#if status === "entries"}
      <Button icon="trash" onclick={() => save(true)}>Remove this pair</Button>
    {:else}
      <Button onclick={() => (asking = changeTo(!before.withdrawn))}>
        {before.withdrawn ? "Bring them back" : "Withdraw"}
      </Button>
    {/if}
    {#snippet footer()}
      <div class="stack">
        <Problem text={task.problem} />
        <Button kind="primary" onclick={() => save(!!before.withdrawn)}>Save</Button>
      </div>
    {/snippet}
  </Sheet>
{/if}
