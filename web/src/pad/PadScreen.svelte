<!-- @component One score pad: the standing, every hand with its working, and the next to enter. -->
<script lang="ts">
  import { call, Refusal } from "../api/transport";
  import type { Pad, PadEntries, PadHand } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { go } from "../app/router.svelte";
  import { bidLabel, countOf, points, worded } from "../app/words";
  import { titleOf } from "../rules/setup.svelte";
  import ScoreGraph from "../score/ScoreGraph.svelte";
  import ScoreTable from "../score/ScoreTable.svelte";
  import Victory from "../score/Victory.svelte";
  import { seating } from "../seats/seating";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import HandEntry from "./HandEntry.svelte";
  import PadSetup from "./PadSetup.svelte";

  let { id }: { id: string } = $props();

  let pad = $state.raw<Pad>();
  let editing = $state<number | "setup" | null>(null);
  const onclose = () => (editing = null);
  const task = new Task();
  const load = async () => (pad = await call("get_pad", { pad_id: Number(id) }));
  void task.run(load);

  const table = $derived.by(() => {
    if (!pad) return undefined;
    const { rules, names } = pad;
    const occupants = Object.fromEntries(
      rules.seats.map((seat, index) => [seat, { name: names[index] }]),
    );
    return seating(rules, null, occupants, rules.seats[0]);
  });
  const openBids = $derived(pad?.hands.find((hand) => !hand.tricks)?.bids);

  async function save(change: Partial<PadEntries>) {
    const { revision, names, rules, hands } = pad!;
    try {
      pad = await call("change_pad", {
        pad_id: Number(id),
        revision,
        names,
        rules: rules.options,
        hands,
        ...change,
      });
      onclose();
    } catch (error) {
      // Another tab got there first: catch up, so that the next try can work.
      if (error instanceof Refusal && error.kind === "stale") await load();
      throw error;
    }
  }

  const saveHand = (number: number, hand: PadHand | null) =>
    save({ hands: pad!.hands.toSpliced(number - 1, 1, ...(hand ? [hand] : [])) });

  async function discard() {
    if (!confirm("Delete this pad and its scores?")) return;
    await call("delete_pad", { pad_id: Number(id) });
    go("/pads");
  }
</script>

<Screen title="Score pad" back="#/pads">
  {#snippet actions()}
    <Button
      kind="quiet"
      icon="settings"
      label="Names and rules"
      onclick={() => (editing = "setup")}
    />
    <Button kind="quiet" icon="trash" label="Delete this pad" onclick={() => task.run(discard)} />
  {/snippet}
  <Problem text={task.problem} />
  {#if pad && table}
    {const last = $derived(pad.sheet.at(-1))}
    {#if pad.winner && last}<Victory winner={pad.winner} {last} seating={table} />{/if}
    <h2 class="eyebrow">{titleOf(pad.rules.options)} to {pad.rules.target}</h2>
    <ul aria-label="Score">
      {#each table.sides as { side, name, colour } (side)}
        {const sum = $derived(last?.sides.find((each) => each.side === side))}
        <li class="panel">
          <b style:color={colour}>{name}</b>
          <b class="score">{points(sum?.total ?? 0)}</b>
          <span class="soft">{countOf(sum?.bags ?? 0, "bag")}</span>
        </li>
      {/each}
    </ul>
    {#if last}
      <div class="panel paper stack">
        <ScoreTable sheet={pad.sheet} seating={table} open={last.number}>
          {#snippet actions({ number })}
            <Button size="small" icon="pencil" onclick={() => (editing = number)}>
              Correct hand {number}
            </Button>
          {/snippet}
        </ScoreTable>
        <ScoreGraph sheet={pad.sheet} seating={table} target={pad.rules.target} />
      </div>
    {/if}
  {/if}
  {#snippet footer()}
    {#if pad?.next_hand && table}
      {const { number, dealer } = $derived(pad.next_hand)}
      <p class="soft next">
        {openBids?.map((bid, index) => `${pad?.names[index]} ${bidLabel(bid)}`).join(" · ") ??
          `${table.of(dealer).name} deals`}
      </p>
      <Button kind="primary" size="large" onclick={() => (editing = number)}>
        {openBids ? worded("Enter the tricks") : `Enter hand ${number}`}
      </Button>
    {/if}
  {/snippet}
</Screen>

{#if pad && table && editing === "setup"}
  <PadSetup
    title="Names and rules"
    confirm="Save"
    start={{ names: pad.names, rules: pad.rules.options }}
    onsave={save}
    {onclose}
  />
{:else if pad && table && typeof editing === "number"}
  {const number = $derived(editing)}
  <HandEntry {pad} seating={table} {number} onsave={(hand) => saveHand(number, hand)} {onclose} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-rows: 1fr;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .score {
    font-size: 2.4rem;
  }
  .next {
    text-align: center;
  }
</style>
