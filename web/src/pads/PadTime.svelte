<!-- @component A pad's clock, and the way to end its game on time. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Pad, PadEntries } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { appTime } from "../app/clock";
  import Button from "../ui/Button.svelte";
  import Clock from "../ui/Clock.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";

  let { pad, onsave }: { pad: Pad; onsave: (change: Partial<PadEntries>) => Promise<void> } =
    $props();

  const USUAL_MINUTES = 40;
  const task = new Task();
  /** The minutes in the sheet, while it is open. */
  let draft = $state<{ minutes: number }>();
  const number = $derived(pad.next_hand?.number ?? 0);
  const save = (change: Partial<PadEntries>) =>
    task.run(() => onsave(change).then(() => (draft = undefined)));

  async function start(event: SubmitEvent) {
    event.preventDefault();
    const { minutes } = draft!;
    // Only a pad with a clock tells the app's time, which may not be this device's.
    if (!pad.now) await task.run(() => onsave({ minutes }).then(tick));
    if (pad.now) await save({ minutes, ends_at: appTime() + 60 * minutes, last_hand: null });
  }
</script>

{#if pad.next_hand || pad.ended_on_time}
  <div class="time">
    {#if pad.ended_on_time}
      <span class="soft">The game ended on time.</span>
    {:else if pad.last_hand}
      <b class="bad" role="status">
        {number > pad.last_hand
          ? "Level at time: play one more hand"
          : `Time: hand ${pad.last_hand} is the last`}
      </b>
    {:else if pad.ends_at}
      <Clock endsAt={pad.ends_at} over="Time: finish this hand" />
    {:else}
      <span class="soft">{pad.minutes ? `${pad.minutes} minutes, not started` : "No clock"}</span>
    {/if}
    <Button
      size="small"
      icon="clock"
      onclick={() => (draft = { minutes: pad.minutes || USUAL_MINUTES })}
    >
      End on time
    </Button>
  </div>
{/if}

{#if draft}
  <Sheet title="End on time" onclose={() => (draft = undefined)}>
    <p>When time is up, finish the hand. The leader wins, and a tie plays one more.</p>
    <form class="time" onsubmit={start}>
      <label class="field">
        Minutes from now
        <input
          type="number"
          inputmode="numeric"
          required
          min="1"
          max="240"
          bind:value={draft.minutes}
        />
      </label>
      <Button kind="primary" type="submit">Start the clock</Button>
    </form>
    {#if number}
      <Button onclick={() => save({ last_hand: number })}>Time is up: finish hand {number}</Button>
    {/if}
    {#if number > 1}
      <Button onclick={() => save({ last_hand: number - 1 })}>
        Time was up in hand {number - 1}
      </Button>
    {/if}
    {#if pad.ends_at || pad.last_hand}
      <Button kind="quiet" onclick={() => save({ minutes: 0, ends_at: null, last_hand: null })}>
        Play on, with no clock
      </Button>
    {/if}
    <Problem text={task.problem} />
  </Sheet>
{/if}

<style>
  .time {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 10px;
  }
  form.time {
    align-items: end;
  }
</style>
