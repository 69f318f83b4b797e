<!-- @component "Show me": one typical deal, played out after each of two choices. -->
<script lang="ts">
  import type { Seat, WorkedExample } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { worded } from "../app/terms";
  import { SEAT_NAMES } from "../app/words";
  import type { Seating } from "../seats/seating";
  import Button from "../ui/Button.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Holdings from "./Holdings.svelte";
  import Pending from "../ui/Pending.svelte";
  import Tricks from "./Tricks.svelte";
  import { percent } from "./words";

  let { ask, seating }: { ask: () => Promise<WorkedExample>; seating?: Seating } = $props();

  const task = new Task();
  let open = $state(false);
  let example = $state.raw<WorkedExample>();
  let shown = $state(0);

  const load = () => task.run(async () => (example = await ask()));
  const seats = $derived(
    (Object.keys(SEAT_NAMES) as Seat[])
      .filter((seat) => example?.hands[seat])
      .map((seat) => ({
        seat,
        name:
          seat === example?.seat
            ? "You"
            : seating && seat !== seating.viewer
              ? seating.of(seat).name
              : SEAT_NAMES[seat],
      })),
  );

  function show() {
    [open, example, shown] = [true, undefined, 0];
    void load();
  }
</script>

<Button size="small" onclick={show}>Show me</Button>

{#if open}
  <Sheet title="An example" onclose={() => (open = false)}>
    {#if example}
      {const line = $derived(example.lines[shown])}
      <p>{worded(example.reason, seating)}</p>
      <p class="soft">One way the unseen cards could lie. It is not the real deal.</p>
      <Holdings {seats} hands={example.hands} />
      <Segmented
        label="Line of play"
        bare
        bind:value={shown}
        options={example.lines.map(({ title }, value) => ({ value, label: title }))}
      />
      {const bids = $derived(seats.filter(({ seat }) => line.bids[seat]))}
      {#if bids.length}
        <p>Bids: {bids.map(({ seat, name }) => `${name} ${line.bids[seat]}`).join(", ")}.</p>
      {/if}
      <Tricks
        {seats}
        marks={{
          [example.parting ?? 0]: "The lines part here",
          [line.key_trick ?? 0]:
            line.key_trick === example.parting ? "The lines part here: the cause" : "The cause",
        }}
        tricks={line.tricks.map(({ seats, cards, winner }, place) => ({
          number: example!.first_trick + place,
          plays: cards.map((card, turn) => ({ card, seat: seats[turn] })),
          winner,
        }))}
      />
      <div role="status">
        {#each line.results as result, side (side)}<p>{worded(result, seating)}</p>{/each}
      </div>
      <div class="ends">
        {#each example.lines as { title, scores, chance }, place (place)}
          <div class={{ shown: place === shown }}>
            <b>{title}</b>
            {#each scores as score, side (side)}<p>{worded(score, seating)}</p>{/each}
            <p>Win chance <b>{percent(chance)}</b></p>
          </div>
        {/each}
      </div>
    {:else}
      <Pending request={{ problem: task.problem, load }} text="Playing it out both ways…" />
    {/if}
  </Sheet>
{/if}

<style>
  .ends {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    font-size: 0.9rem;
  }
  .ends > div {
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  .shown {
    background: var(--surface);
  }
</style>
