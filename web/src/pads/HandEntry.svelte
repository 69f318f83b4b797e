<!-- @component One hand's bids and tricks. The bids can be saved alone, while the hand is played. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Pad } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { term } from "../app/terms";
  import type { Seating } from "../seats/seating";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Adjustments from "./Adjustments.svelte";
  import { draftOf, handOf, hasPartners, keepsHand, linesOf, type PadHand } from "./draft";
  import PlayerLines from "./PlayerLines.svelte";
  import SideLines from "./SideLines.svelte";

  interface Props {
    /** The pad as it is now. Another tab may have changed it since the hand was opened. */
    pad: Pad;
    seating: Seating;
    number: number;
    onsave: (change: (now: Pad) => { hands: PadHand[] } | false) => Promise<void>;
    onclose: () => void;
  }

  let { pad, seating: labels, number, onsave, onclose }: Props = $props();

  const [base, seating] = untrack(() => [pad, labels] as const);
  const { rules } = base;
  const entered = untrack(() => base.hands.at(number - 1));
  const isNext = $derived(base.next_hand?.number === number);
  const bidding = $derived(number > 1 || !rules.options.first_hand_bids_itself);

  let draft = $state(untrack(() => draftOf(base, number)));
  const hand = $derived(handOf(draft));
  const bidsOnly = $derived(isNext && bidding && !hand.tricks);
  const outdated = $derived(!keepsHand(base, pad, number));
  const saving = new Task();

  /** Put hands in the place of one, unless that has changed since the player saw the pad. */
  const putAt = (seen: Pad, at: number, ...hands: PadHand[]) =>
    onsave(
      (now) => keepsHand(seen, now, at) && { hands: now.hands.toSpliced(at - 1, 1, ...hands) },
    );
  const put = (...hands: PadHand[]) => putAt(base, number, ...hands);
  // Without a first hand that bids itself, the second would have bids that the rules refuse.
  const removable = $derived(entered && (bidding || base.hands.length === 1));

  function missing(): string | null {
    const names = draft.bySide ? seating.sides.map(({ name }) => name) : base.names;
    const silent = bidding ? linesOf(draft).bids.indexOf(null) : -1;
    if (silent >= 0) return `The bid of ${names[silent]} is missing`;
    return hand.tricks || bidsOnly ? null : `The ${term("tricks")} are missing`;
  }

  const submit = (send: () => Promise<void>) =>
    saving.run(async () => (saving.problem = missing()) ?? (await send()));

  function remove() {
    if (confirm(`Remove hand ${number}?`)) void saving.run(() => put());
  }

  function throwIn() {
    if (entered?.tricks?.length && !confirm(`Replace hand ${number} with a throw-in?`)) return;
    void saving.run(() => put({ bids: [], tricks: [], thrown_in: true }));
  }
</script>

<Sheet title="Hand {number}" {draft} {onclose}>
  {#if hasPartners(base)}
    <Segmented
      label="Enter the hand"
      bare
      bind:value={draft.bySide}
      options={[
        { value: true, label: "By side" },
        { value: false, label: rules.options.nil ? "By player, or with a nil" : "By player" },
      ]}
    />
  {/if}
  {#if !bidding}<p class="soft">This hand bids itself.</p>{/if}
  {#if draft.bySide}
    <SideLines bind:lines={draft.sides} {rules} {seating} {bidding} />
  {:else}
    <PlayerLines bind:lines={draft.players} {rules} {seating} {bidding} />
  {/if}
  <Adjustments bind:adjustments={draft.adjustments} {seating} />
  {#if rules.options.throw_in && bidding}
    <Button icon="undo" onclick={throwIn}>The hand was thrown in</Button>
  {/if}
  {#snippet footer()}
    <div class="stack">
      {#if outdated}
        <Problem
          text="The pad has changed since you opened hand {number}, so this was not saved."
        />
        <div class="buttons">
          <Button onclick={onclose}>See the pad</Button>
          {#if number <= pad.hands.length}
            <Button onclick={() => submit(() => putAt(pad, number, hand))}>
              Replace hand {number}
            </Button>
          {/if}
          {#if (isNext || number > pad.hands.length) && pad.next_hand && pad.next_hand.number > pad.hands.length}
            {const next = $derived(pad.next_hand.number)}
            <Button onclick={() => submit(() => putAt(pad, next, hand))}>Add as hand {next}</Button>
          {/if}
        </div>
        <Problem text={saving.problem} />
      {:else}
        <Problem text={saving.problem} />
        <div class="buttons">
          {#if removable}<Button icon="trash" onclick={remove}>Remove</Button>{/if}
          <Button kind="primary" onclick={() => submit(() => put(hand))}>
            {bidsOnly ? "Save the bids" : "Score it"}
          </Button>
        </div>
      {/if}
    </div>
  {/snippet}
</Sheet>

<style>
  .buttons {
    display: grid;
    grid-auto-flow: column;
    gap: 10px;
  }
</style>
