<!-- @component The pairs that have entered, and the way to add, change or withdraw one. -->
<script lang="ts">
  import { Task } from "../api/task.svelte";
  import { countOf } from "../app/words";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import Problem from "../ui/Problem.svelte";
  import Rows from "../ui/Rows.svelte";
  import type { OpenDesk } from "./desk.svelte";
  import EntrySheet from "./EntrySheet.svelte";
  import PairSheet from "./PairSheet.svelte";
  import { pairName } from "./words";

  let { desk }: { desk: OpenDesk } = $props();

  const shown = $derived(desk.value.shown);
  const items = $derived(shown.pairs.map((pair, at) => ({ ...pair, at, id: String(at) })));
  const task = new Task();
  let editing = $state<number | "entries" | null>(null);
  const onclose = () => (editing = null);
</script>

{#if shown.status !== "finished"}
  <Button
    kind={items.length ? "secondary" : "primary"}
    icon="plus"
    onclick={() => (editing = "entries")}
  >
    {shown.status === "entries" ? "Add pairs" : "Late entry"}
  </Button>
{/if}
{#if shown.single}
  <div class="panel row">
    <span><b>{shown.single}</b> is waiting for a partner.</span>
    <Button size="small" onclick={() => task.run(() => desk.change({ type: "drop-single" }))}>
      Remove
    </Button>
    <Problem text={task.problem} />
  </div>
{/if}
{#if items.length}
  <Panel title={countOf(items.length, "pair")}>
    <Rows {items}>
      {#snippet row({ at, withdrawn })}
        {const name = $derived(pairName(shown, at))}
        <span>
          {name}
          {#if withdrawn}<span class="soft">Withdrawn</span>{/if}
        </span>
        <Button kind="quiet" icon="pencil" label="Change {name}" onclick={() => (editing = at)} />
      {/snippet}
    </Rows>
  </Panel>
{/if}

{#if editing === "entries"}
  <EntrySheet {desk} {onclose} />
{:else if editing !== null}
  <PairSheet {desk} pair={editing} {onclose} />
{/if}
