<!-- @component Where a game's QR code leads: the offer of a pad that is filled in. -->
<script lang="ts">
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { Fetched } from "../app/requests.svelte";
  import { go } from "../app/router.svelte";
  import RulesList from "../rules/RulesList.svelte";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";

  let { token }: { token: string } = $props();

  const ticket = new Fetched(() => call("read_ticket", { token }));
  const task = new Task();
  const open = async () =>
    go(`/pads/${(await call("open_ticket", { token })).id}`, { replace: true });
</script>

<Screen title={ticket.value?.title ?? "A tournament game"}>
  {#if ticket.value}
    {const { names, rules, minutes } = $derived(ticket.value)}
    <Panel
      title="{names[0]} & {names[2]} v {names[1]} & {names[3]}"
      line={minutes ? `${minutes} minutes on the clock` : undefined}
    >
      <RulesList {rules} />
    </Panel>
  {:else}
    <Pending request={ticket} text="Reading the link…" />
  {/if}
  {#snippet footer()}
    <Problem text={task.problem} />
    {#if ticket.value}
      <Button kind="primary" size="large" onclick={() => task.run(open)}>Keep the score</Button>
    {/if}
  {/snippet}
</Screen>
