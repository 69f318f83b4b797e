<!-- @component One hand's bids and tricks. The bids can be saved alone, while the hand is played. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Pad, PadHand } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { bidLabel, capitalised, worded } from "../app/words";
  import type { Seating } from "../seats/seating";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";

  interface Props {
    pad: Pad;
    seating: Seating;
    number: number;
    /** Null removes the hand. */
    onsave: (hand: PadHand | null) => Promise<void>;
    onclose: () => void;
  }

  let { pad, seating, number, onsave, onclose }: Props = $props();

  const { seats, hand_size } = untrack(() => pad.rules);
  const entered = untrack(() => pad.hands.at(number - 1));
  const next = untrack(() => (pad.next_hand?.number === number ? pad.next_hand : null));
  const bidding = next?.has_bidding ?? !!entered?.bids.length;
  const counts = [...Array(hand_size + 1).keys()];

  const bids = $state(seats.map((_, index) => entered?.bids[index] ?? null));
  const tricks = $state(seats.map((_, index) => entered?.tricks?.[index] ?? null));
  const total = $derived(tricks.reduce((sum: number, count) => sum + (count ?? 0), 0));
  const bidsOnly = $derived(!!next && bidding && tricks.every((count) => count === null));
  const saving = new Task();

  const save = () =>
    saving.run(async () => {
      const missing = bidding ? bids.indexOf(null) : -1;
      if (missing >= 0) saving.problem = `${pad.names[missing]} needs a bid`;
      else
        await onsave({
          bids: bids.filter((bid) => bid !== null),
          tricks: bidsOnly ? null : tricks.map((count) => count ?? 0),
        });
    });
</script>

<Sheet title="Hand {number}" draft={[bids, tricks]} {onclose}>
  <div class="grid" style:--fields={bidding ? 2 : 1}>
    <span></span>
    {#if bidding}<span class="eyebrow">Bid</span>{/if}
    <span class="eyebrow">{worded("Tricks")}</span>
    {#each seats as seat, index (seat)}
      {const { name, colour } = $derived(seating.of(seat))}
      <b class="two-lines" style:color={colour}>{name}</b>
      {#if bidding}
        <select aria-label="Bid of {name}" bind:value={bids[index]}>
          <option value={null}>–</option>
          {#each counts as bid (bid)}
            <option value={bid} disabled={!bid && next?.nil_allowed === false}>
              {capitalised(bidLabel(bid))}
            </option>
          {/each}
          <option value="blind" disabled={next?.blind_nil_seats.includes(seat) === false}>
            Blind nil
          </option>
        </select>
      {/if}
      <select aria-label={worded`Tricks of ${name}`} bind:value={tricks[index]}>
        <option value={null}>–</option>
        {#each counts as count (count)}<option value={count}>{count}</option>{/each}
      </select>
    {/each}
  </div>
  <p class={["total", total === hand_size ? "good" : "soft"]} role="status">
    {bidding ? "" : "This hand bids itself."}
    {worded`${total} of ${hand_size} tricks`}
  </p>
  <Problem text={saving.problem} />
  {#snippet footer()}
    {#if entered}
      <Button
        icon="trash"
        onclick={() => confirm(`Remove hand ${number}?`) && saving.run(() => onsave(null))}
      >
        Remove
      </Button>
    {/if}
    <Button kind="primary" onclick={save}>{bidsOnly ? "Save the bids" : "Score it"}</Button>
  {/snippet}
</Sheet>

<style>
  .grid {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(var(--fields), 32%);
    align-items: center;
    gap: 8px;
  }
  .total {
    font-size: 0.92rem;
    text-align: right;
  }
</style>
