<!-- @component One score pad: the standing, every hand with its working, and the next to enter. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { call, Refusal } from "../api/transport";
  import type { Pad, PadEntries } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { setAppTime } from "../app/clock";
  import { Fetched } from "../app/requests.svelte";
  import { go } from "../app/router.svelte";
  import { term, worded } from "../app/terms";
  import { bidLabel, countOf, points, setsWords } from "../app/words";
  import { titleOf } from "../rules/setup.svelte";
  import ScoreGraph from "../score/ScoreGraph.svelte";
  import ScoreTable from "../score/ScoreTable.svelte";
  import Victory from "../score/Victory.svelte";
  import { seating } from "../seats/seating";
  import Button from "../ui/Button.svelte";
  import Pending from "../ui/Pending.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import { editedSetup, entriesOf } from "./draft";
  import HandEntry from "./HandEntry.svelte";
  import PadSetup from "./PadSetup.svelte";
  import PadTime from "./PadTime.svelte";
  import ShareSheet from "./ShareSheet.svelte";
  import { summaryOf } from "./sharing";
  import { startPad } from "./starting";

  let { id }: { id: string } = $props();

  const DOUBLE_TAP_MS = 600;
  const pad_id = $derived(Number(id) || 0);
  const fetched = new Fetched(() => call("get_pad", { pad_id }));
  const pad = $derived(fetched.value);
  /** The second tap of a double one must not land on what the sheet was covering. */
  let settling = $state(false);
  let editing = $state<number | "setup" | "sharing" | null>(null);
  const onclose = () => (editing = null);
  const task = new Task();
  const load = async () => (fetched.value = await call("get_pad", { pad_id }));

  $effect.pre(() => setAppTime(pad?.now));

  const table = $derived.by(() => {
    if (!pad) return undefined;
    const { rules, names } = pad;
    const occupants = Object.fromEntries(
      rules.seats.map((seat, index) => [seat, { name: names[index] }]),
    );
    return seating(rules, null, occupants, rules.seats[0]);
  });
  const openBids = $derived.by(() => {
    const hand = pad?.hands.find(({ tricks }) => !tricks);
    const names = hand?.by_side ? table?.sides.map(({ name }) => name) : pad?.names;
    return hand?.bids.map((bid, index) => `${names?.[index]} ${bidLabel(bid)}`).join(" · ");
  });

  /**
   * Apply a change to the pad as it is here, or again to a newer one that another tab has saved.
   * It gives nothing where it no longer fits. A pad that was deleted meanwhile is saved anew.
   */
  async function save(change: (now: Pad) => Partial<PadEntries> | false): Promise<void> {
    const [changes, { revision }] = [change(pad!), pad!];
    if (!changes) return;
    const entries = { ...entriesOf(pad!), ...changes };
    try {
      fetched.value = await call("change_pad", { pad_id, revision, ...entries });
    } catch (error) {
      const kind = error instanceof Refusal && error.kind;
      if (kind === "stale") return load().then(() => save(change));
      if (kind !== "missing" || !confirm("This pad was deleted elsewhere. Bring it back?"))
        throw error;
      return startPad(entries);
    }
    settling = true;
    setTimeout(() => (settling = false), DOUBLE_TAP_MS);
    onclose();
    await tick();
    scrollTo({ top: 0 });
    // The button that had the focus goes when the game is won.
    if (document.activeElement === document.body) document.querySelector("h1")?.focus();
  }

  /** Another tab may have scored a hand meanwhile. If there is no answer, what is shown stays. */
  function catchUp() {
    if (!document.hidden && editing === null) load().catch(() => {});
  }

  function playAgain({ names, rules, first_dealer, minutes }: Pad) {
    const next = rules.seats[(rules.seats.indexOf(first_dealer) + 1) % rules.seats.length];
    return startPad({ names, rules: rules.options, first_dealer: next, minutes });
  }

  async function discard() {
    if (!confirm("Delete this pad and its scores?")) return;
    await call("delete_pad", { pad_id }).catch((refusal) => {
      if (refusal.kind !== "missing") throw refusal;
    });
    go("/pads");
  }
</script>

<svelte:document onvisibilitychange={catchUp} />

<div class={{ settling }}>
  <Screen title={pad?.fixture?.title ?? "Score pad"} back="#/pads">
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
      {const last = $derived(pad.sheet.at((pad.final_hand ?? 0) - 1))}
      {#if pad.winner && last}<Victory winner={pad.winner} {last} seating={table} />{/if}
      <h2 class="eyebrow">{titleOf(pad.rules.options)} to {pad.rules.target}</h2>
      <ul aria-label="Score">
        {#each table.sides as { side, name, colour } (side)}
          {const sum = $derived(last?.sides.find((each) => each.side === side))}
          <li class="panel">
            <b style:color={colour}>{name}</b>
            <b class="score">{points(sum?.total ?? 0)}</b>
            {#if pad.rules.counts_bags}<span class="soft">
                {countOf(sum?.bags ?? 0, "bag")}
              </span>{/if}
            {#if sum?.sets}<b class="bad">{setsWords(sum.sets)}</b>{/if}
          </li>
        {/each}
      </ul>
      <PadTime {pad} onsave={(change) => save(() => change)} />
      {#each pad.warnings as { hand, text } (hand)}
        <p class="panel warning" role="status"><b>Hand {hand}.</b> {worded(text)}.</p>
      {/each}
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
        <div class="row">
          <Button icon="upload" onclick={() => (editing = "sharing")}>Share the sheet</Button>
          {#if !pad.winner && !pad.fixture}{@render again(pad, "secondary")}{/if}
        </div>
      {/if}
    {:else}
      <Pending request={fetched} text="Opening the pad…" />
    {/if}
    {#snippet footer()}
      {#if pad?.next_hand && table}
        {const { number, dealer } = $derived(pad.next_hand)}
        <p class="soft next">
          {openBids ?? `${table.of(dealer).name} deals`}
        </p>
        <Button kind="primary" size="large" onclick={() => (editing = number)}>
          {openBids ? `Enter the ${term("tricks")}` : `Enter hand ${number}`}
        </Button>
      {:else if pad?.fixture}
        <Button kind="primary" size="large" href="#/pads/{id}/result">
          Give the result to the desk
        </Button>
      {:else if pad}
        {@render again(pad, "primary")}
      {/if}
    {/snippet}
  </Screen>
</div>

{#snippet again(pad: Pad, kind: "primary" | "secondary")}
  <Button {kind} icon="plus" onclick={() => task.run(() => playAgain(pad))}>
    New game, same players
  </Button>
{/snippet}

{#if pad && table && editing === "setup"}
  {const before = untrack(() => pad)}
  <PadSetup
    title="Names and rules"
    confirm="Save"
    start={{ names: pad.names, rules: pad.rules.options }}
    dealer={pad.rules.seats.indexOf(pad.first_dealer)}
    onsave={(entries) => save((now) => editedSetup(before, entries, now))}
    onrestart={startPad}
    {onclose}
  />
{:else if pad && table && editing === "sharing"}
  <ShareSheet summary={summaryOf(pad, table, titleOf(pad.rules.options))} {onclose} />
{:else if pad && table && typeof editing === "number"}
  {const number = $derived(editing)}
  <HandEntry {pad} seating={table} {number} onsave={save} {onclose} />
{/if}

<style>
  .settling {
    pointer-events: none;
  }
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
  .warning {
    padding-block: 10px;
    border-left: 4px solid var(--gold);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  .row > :global(*) {
    flex: 1 1 auto;
  }
  .next {
    text-align: center;
  }
</style>
