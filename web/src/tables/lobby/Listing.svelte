<!-- @component The host's switch that opens a table to strangers. It keeps the table on their list. -->
<script lang="ts">
  import { Task } from "../../api/task.svelte";
  import { call } from "../../api/transport";
  import { every } from "../../app/polling.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Switch from "../../ui/Switch.svelte";

  let { code }: { code: string } = $props();

  const task = new Task();
  let offered = $state(false);
  let listed = $state(false);

  const save = () => task.run(() => call("list_table", { code, listed }));

  void task.run(async () => {
    offered = (await call("find_games")).status === "on";
    listed = offered && (await call("get_listing", { code })).listed;
    if (listed) await call("list_table", { code, listed });
  });
  every(20, () => listed && save());
</script>

{#if offered}
  <section class="panel" aria-label="Open table">
    <Switch
      label="Open to anyone"
      hint="It is listed under Find a game while you wait here."
      bind:checked={listed}
      onchange={(on) => ((listed = on), save())}
    />
    <Problem text={task.problem} />
  </section>
{/if}
