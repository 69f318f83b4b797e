<!-- @component One game at the desk: its result, its clock, and the code that opens its pad. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { DeskGame } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call, Refusal } from "../api/transport";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import ConfirmSheet from "./ConfirmSheet.svelte";
  import type { Change, OpenDesk } from "./desk.svelte";
  import { linkHere } from "./links";
  import PadLink from "./PadLink.svelte";
  import { sideName, stageLine, versus } from "./words";

  let { desk, game, onclose }: { desk: OpenDesk; game: DeskGame; onclose: () => void } = $props();

  const [before, revision] = untrack(() => [game, desk.value.revision] as const);
  const shown = $derived(desk.value.shown);
  const seated = $derived(shown.playing.find(({ id }) => id === game.id));
  const isCorrection = before.winner !== null;
  const draft = $state({
    scores: before.scores?.map(String) ?? ["", ""],
    ending: endingOf(before),
  });
  const [how, named] = $derived(draft.ending.split(" ")) as [NonNullable<DeskGame["how"]>, string?];
  const task = new Task();
  const form = $props.id();
  let asking = $state.raw<Change>();
  let token = $state<string>();

  /** How it ended, and then the side that won if the scores do not say. */
  function endingOf({ how, scores, pairs, winner }: DeskGame): string {
    const side = pairs.indexOf(winner);
    if (!how || (scores && scores[side] > scores[1 - side])) return how ?? "played";
    return `${how === "walkover" ? how : "played"} ${side}`;
  }

  function numberOf(typed: string): number {
    const text = typed.replace(/\s/g, "").replace(/[−–]/, "-");
    if (/^[-+]?\d{1,4}$/.test(text)) return Number(text);
    throw new Refusal("Each pair needs a score, as a whole number", "invalid");
  }

  /** A phone's number keys have no minus. */
  const negate = (side: number) =>
    (draft.scores[side] = `-${draft.scores[side].trim()}`.replace(/^-[-−]/, ""));

  async function enter() {
    const [ours, theirs] = how === "walkover" ? [0, 0] : draft.scores.map(numberOf);
    const winner = named ? game.pairs[Number(named)] : null;
    const change: Change = { type: "result", game: game.id, scores: [ours, theirs], how, winner };
    const isOpen = [...shown.playing, ...shown.waiting].some(({ id }) => id === game.id);
    // Another tab may have entered a result meanwhile, which this one would correct.
    if (isCorrection || (desk.value.revision !== revision && !isOpen)) asking = change;
    else await desk.change(change).then(onclose);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(enter);
  }

  async function showCode() {
    const { tokens } = await call("get_tickets", {
      tournament_id: desk.tournament_id,
      game: game.id,
    });
    token = tokens[game.id];
  }

  function setClock(isRunning: boolean) {
    if (isRunning && !confirm("Stop this table’s clock, and set it back?")) return;
    void task.run(() =>
      desk.change({ type: isRunning ? "reset-clock" : "start-clock", game: game.id }),
    );
  }
</script>

{#if asking}
  <ConfirmSheet
    {desk}
    title={asking.type === "result" ? "Correct this result?" : "Remove this result?"}
    line="{game.round}: {versus(shown, game)}"
    change={asking}
    ondone={onclose}
    {onclose}
  />
{:else if token}
  <Sheet title="A pad for this game" {onclose}>
    <p>{versus(shown, game)}: one of them scans this to keep the score.</p>
    <PadLink link={linkHere(`/ticket/${token}`, desk.value.invite_origin)} label="The pad’s link" />
    {#snippet footer()}
      <Button href="#/ticket/{token}">Keep the score on this phone</Button>
    {/snippet}
  </Sheet>
{:else}
  <Sheet title="{game.round}{seated ? `, table ${seated.table}` : ''}" {draft} {onclose}>
    <form id={form} class="stack" onsubmit={submit}>
      <p class="soft">{stageLine(shown, game)}</p>
      {#each [0, 1] as side (side)}
        {const name = $derived(sideName(shown, game, side))}
        <div class="side">
          <label for="{form}-{side}"><b>{name}</b></label>
          <input
            id="{form}-{side}"
            inputmode="numeric"
            autocomplete="off"
            disabled={how === "walkover"}
            bind:value={draft.scores[side]}
          />
          <Button kind="quiet" label="Plus or minus, for {name}" onclick={() => negate(side)}>
            +/−
          </Button>
        </div>
      {/each}
      <label class="field">
        How it ended
        <select bind:value={draft.ending}>
          <option value="played">Played out</option>
          <option value="clock">On the clock</option>
          {#each [0, 1] as side (side)}
            <option value="played {side}">
              {sideName(shown, game, side)} won by a Boston or on sets
            </option>
          {/each}
          {#each [0, 1] as side (side)}
            <option value="walkover {side}">{sideName(shown, game, 1 - side)} did not play</option>
          {/each}
        </select>
      </label>
    </form>
    <div class="row">
      {#if isCorrection}
        <Button
          size="small"
          icon="trash"
          onclick={() => (asking = { type: "remove-result", game: game.id })}
        >
          Remove the result
        </Button>
      {:else}
        <Button size="small" icon="pencil" onclick={() => task.run(showCode)}>
          Code for a pad
        </Button>
      {/if}
      {#if seated && shown.settings[game.stage].minutes}
        <Button size="small" icon="clock" onclick={() => setClock(!!seated.ends_at)}>
          {seated.ends_at ? "Reset" : "Start"} its clock
        </Button>
      {/if}
    </div>
    {#snippet footer()}
      <div class="stack">
        <Problem text={task.problem} />
        <Button kind="primary" type="submit" {form}>
          {isCorrection ? "See what changes" : "Save the result"}
        </Button>
      </div>
    {/snippet}
  </Sheet>
{/if}

<style>
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.5em auto;
    align-items: center;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  input {
    font-size: 1.3rem;
    text-align: right;
  }
</style>
