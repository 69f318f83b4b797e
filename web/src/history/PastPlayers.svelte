<!-- @component The other people who played a game. They can be blocked here after they have left. -->
<script lang="ts">
  import type { PastPlayer } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { Fetched } from "../app/requests.svelte";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import Problem from "../ui/Problem.svelte";
  import Rows from "../ui/Rows.svelte";

  let { id }: { id: string } = $props();

  const people = new Fetched(() => call("list_past_players", { game_id: id }));
  const task = new Task();

  const toggle = ({ place, block_id }: PastPlayer) =>
    task.run(async () => {
      if (block_id) await call("unblock_player", { block_id });
      else await call("block_past_player", { game_id: id, place });
      await people.load();
    });
</script>

{#snippet row(one: PastPlayer)}
  {const action = $derived(one.block_id ? "Unblock" : "Block")}
  <b class="clip">{one.name}</b>
  <Button kind="quiet" size="small" aria-label="{action} {one.name}" onclick={() => toggle(one)}>
    {action}
  </Button>
{/snippet}

{#if people.value?.length}
  <Panel
    title="People"
    line="Someone you block is never matched with you, and cannot join your tables."
  >
    <Rows items={people.value.map((one) => ({ ...one, id: String(one.place) }))} {row} />
    <Problem text={task.problem} />
  </Panel>
{/if}
