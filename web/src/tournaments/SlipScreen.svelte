<!-- @component A result from a pad, which counts only if the organiser confirms it. -->
<script lang="ts">
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { Fetched } from "../app/requests.svelte";
  import { go } from "../app/router.svelte";
  import Button from "../ui/Button.svelte";
  import Pending from "../ui/Pending.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import GameList from "./GameList.svelte";

  let { token }: { token: string } = $props();

  const slip = new Fetched(() => call("read_slip", { token }));
  const desk = $derived(slip.value?.desk);
  const task = new Task();

  async function count() {
    const { id: tournament_id, revision } = desk!;
    try {
      await call("change_tournament", { tournament_id, revision, change: { type: "slip", token } });
    } catch (error) {
      await slip.load();
      throw error;
    }
    go(`/tournaments/${tournament_id}`, { replace: true });
  }
</script>

<Screen title="A result from a pad" back="#/tournaments{desk ? `/${desk.id}` : ''}">
  {#if slip.value && desk}
    {const { claimed, entered, same_rules } = $derived(slip.value)}
    <h2>{desk.shown.settings.name}</h2>
    <GameList shown={desk.shown} games={[claimed]} hasRounds />
    {#if entered}
      <p role="status">This game has a result already. To change it, correct it under Games.</p>
      <GameList shown={desk.shown} games={[entered]} hasRounds />
    {:else}
      {#if !same_rules}<Problem text="The pad’s rules or target were not this game’s." />{/if}
      <p class="soft">Anyone can make such a link, so check the score with both pairs.</p>
    {/if}
  {:else}
    <Pending request={slip} text="Reading the result…" />
  {/if}
  {#snippet footer()}
    <Problem text={task.problem} />
    {#if slip.value && !slip.value.entered}
      <Button kind="primary" size="large" onclick={() => task.run(count)}>
        Confirm the result
      </Button>
    {/if}
  {/snippet}
</Screen>
