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
      <p class="soft">One typical way the unseen cards could lie. It is not the real deal.</p>
      <Holdings {seats} hands={example.hands} />
      <Segmented
        label="Line of play"
        bare
        bind:value={shown}
        options={example.lines.map(({ title }, value) => ({ value, label: title }))}
      />
      <div role="status">
        {#each line.results as result, side (side)}<p>{worded(result, seating)}</p>{/each}
      </div>
      <Tricks
        {seats}
        tricks={line.tricks.map(({ seats, cards, winner }, place) => ({
          number: example!.first_trick + place,
          plays: cards.map((card, turn) => ({ card, seat: seats[turn] })),
          winner,
        }))}
      />
    {:else}
      <Pending request={{ problem: task.problem, load }} text="Playing it out both ways…" />
    {/if}
  </Sheet>
{/if}
