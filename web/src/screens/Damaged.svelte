<!-- @component Names what the store could not read, and lets the player clear it away. -->
<script lang="ts">
  import type { Damaged } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";

  const NAMES = { table: "One game", pad: "One score pad", rules: "One set of named rules" };
  const removing = new Task();

  function remove({ kind, id }: Damaged) {
    if (!confirm("Remove it for good?")) return;
    void removing.run(async () => {
      if (kind === "table") await call("leave_table", { code: id });
      else if (kind === "pad") await call("delete_pad", { pad_id: Number(id) });
      else await call("forget_rules", { rules_id: Number(id) });
      await player.refresh();
    });
  }
</script>

{#each player.home.damaged as item (item.kind + item.id)}
  <div>
    <Problem text="{NAMES[item.kind]} was damaged in storage, and cannot be opened." />
    <Button size="small" kind="quiet" onclick={() => remove(item)}>Remove</Button>
  </div>
{/each}
<Problem text={removing.problem} />

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
  }
</style>
