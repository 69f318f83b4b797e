<!-- @component A finished hand at the table, one action at a time. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { GameDetail, Replay } from "../../api/messages";
  import HandSum from "../../score/HandSum.svelte";
  import Table from "../../tables/Table.svelte";
  import Button from "../../ui/Button.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { memory } from "../../coach/memory";
  import Note from "../../coach/Note.svelte";
  import Pending from "../../ui/Pending.svelte";
  import { deed } from "../../coach/words";
  import { gameAddress, handAddress, type Context } from "./addresses";
  import ChanceChart from "./ChanceChart.svelte";
  import ChanceStrip from "./ChanceStrip.svelte";
  import Choices from "./Choices.svelte";
  import { framesOf } from "./frames";
  import HandEnds from "./HandEnds.svelte";
  import LuckTable from "./LuckTable.svelte";
  import MoveNote from "./MoveNote.svelte";
  import OpenHands from "./OpenHands.svelte";
  import { seatingOf, type Reviewing } from "./reviewing.svelte";

  interface Props {
    detail: GameDetail;
    replay: Replay;
    reviewing: Reviewing;
    context: Context;
    /** The step to open at, if any action has it. */
    start: number;
  }

  let { detail, replay, reviewing, context, start }: Props = $props();

  const { number } = $derived(replay);
  /** A record may start in mid-game. */
  const first = $derived(detail.sheet[0].number);
  const { id } = $derived(detail.summary);
  const frames = $derived(framesOf(replay));
  const last = $derived(frames.length - 1);
  const placeOf = (step: number) => frames.findIndex(({ move }) => move?.step === step);

  const cramped = new MediaQuery("(orientation: portrait) and (max-height: 740px)");
  const short = new MediaQuery("(max-height: 740px)");
  let slider = $state<HTMLElement>();
  let place = $state(untrack(() => Math.max(placeOf(start), 0)));
  let sheet = $state<"choices" | "score" | null>(null);

  const { game, cards, move } = $derived(frames[place]);
  const seat = $derived(game.you!.seat);
  const seating = $derived(seatingOf(detail, seat));
  const review = $derived(reviewing.hand(number));
  const choice = $derived(review?.prices.find(({ step }) => step === move?.step));
  const others = $derived(Object.fromEntries(Object.entries(cards).filter(([of]) => of !== seat)));
  const headline = $derived(
    move
      ? `${seating.of(move.seat).name} ${deed(move.action, move.phase, move.offered)}`
      : `Hand ${number} is ${place ? "over" : "dealt"}`,
  );
  const share = $derived(move ? (move.step + 1) / replay.steps.length : Math.sign(place));

  const stepBy = (count: number) => (place = Math.max(0, Math.min(place + count, last)));
  const onclose = () => (sheet = null);

  function key(event: KeyboardEvent) {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.defaultPrevented || event.target instanceof HTMLInputElement;
    if (count && !taken && !sheet && !event.altKey && !event.metaKey) stepBy(count);
  }

  async function jump(step: number) {
    place = placeOf(step);
    onclose();
    await tick();
    slider?.focus();
  }
</script>

<svelte:window onkeydown={key} />

{#snippet nav()}
  <Button kind="quiet" icon="back" label="The whole game" href={gameAddress(id, context)} />
  <Button
    kind={memory.openHands ? "primary" : "quiet"}
    icon="eye"
    label="Show all hands"
    aria-pressed={memory.openHands}
    onclick={() => (memory.openHands = !memory.openHands)}
  />
  <Button kind="quiet" icon="flag" label="Every choice" onclick={() => (sheet = "choices")} />
  <Button kind="quiet" icon="chart" label="Score and luck" onclick={() => (sheet = "score")} />
{/snippet}

{#snippet chance()}
  <ChanceStrip
    chances={detail.graph.find(({ side }) => side.includes(seat))!.chances}
    prices={reviewing.value?.review.hands.flatMap(({ prices }) => prices) ?? []}
    steps={replay.steps.length}
    now={number - first + share}
    {first}
  />
{/snippet}

{#snippet note()}
  <Note label="The coach" lines={9}>
    {#if !short.current}
      {@render chance()}
    {:else if cramped.current && memory.openHands}
      <OpenHands {cards} {seating} />
    {/if}
    <div aria-live="polite">
      {#if move}
        {#key move.step}
          <MoveNote
            {headline}
            {seating}
            {choice}
            own={move.seat === seat}
            reviewed={!!review}
            actor={seating.of(move.seat)}
            points={detail.sheet[number - first].sides.find(({ side }) => side.includes(seat))!
              .points}
            at={{ game_id: id, number, step: move.step }}
            address={handAddress(id, number, context, move.step)}
          />
        {/key}
      {:else}
        <HandEnds {headline} {review} {detail} {context} over={place > 0} {number} onjump={jump} />
      {/if}
    </div>
    {#if !review}<Pending
        request={reviewing}
        text="Judging this hand's choices…"
        progress={reviewing.value?.progress}
      />{/if}
    {#if short.current}{@render chance()}{/if}
  </Note>
{/snippet}

{#snippet tools()}
  <div class="steps">
    <Button icon="back" label="Step back" aria-disabled={!place} onclick={() => stepBy(-1)} />
    <input
      bind:this={slider}
      type="range"
      max={last}
      bind:value={place}
      aria-label="Moment in the hand"
      aria-valuetext={headline}
    />
    <Button
      kind="primary"
      icon="next"
      label="Step forward"
      aria-disabled={place === last}
      onclick={() => stepBy(1)}
      {@attach (button: HTMLElement) => button.focus()}
    />
  </div>
{/snippet}

<Table
  title="Review of hand {number}"
  purpose="Review"
  {game}
  {seating}
  marks={choice && choice.verdict !== "best" ? { [choice.best]: "Best" } : undefined}
  openHands={memory.openHands && !cramped.current ? others : undefined}
  {nav}
  {note}
  {tools}
/>

{#if sheet === "choices"}
  <Sheet title="Choices in hand {number}" {onclose}>
    {#if review}
      <p class="soft">
        A mistake shows the winning chance that it lost. A close call is within the noise of the
        sample, and no mistake.
      </p>
      <Choices {seating} prices={review.prices} onchoose={({ step }) => jump(step)} />
    {:else}
      <Pending request={reviewing} text="Judging this hand's choices…" />
    {/if}
  </Sheet>
{:else if sheet === "score"}
  <Sheet title="Hand {number}" {onclose}>
    <HandSum hand={detail.sheet[number - first]} {seating} />
    {#if review}<LuckTable luck={review.luck} {seating} />{/if}
    <h3>Chance of winning</h3>
    <ChanceChart {detail} {seating} cursor={number - first + 1} />
  </Sheet>
{/if}

<style>
  .steps {
    display: flex;
    align-items: center;
    gap: 8px;
    width: min(100%, 30em);
  }
  .steps > :global([aria-disabled="true"]) {
    opacity: 0.45;
  }
  input {
    flex: 1;
    width: 0;
    height: var(--touch);
    margin: 0;
    accent-color: var(--accent);
  }
  /* The trick makes way for the top seat's open hand and, on a short phone, takes the prompt's row. */
  :global(main.table:has(.seat > .open.top) > .middle) {
    margin-top: 2.1em;
  }
  @media (orientation: portrait) and (max-height: 740px) {
    :global(main.table:has(.steps) > .middle) {
      grid-row: middle / prompt;
      margin-top: 0.4em;
    }
    :global(main.table:has(.steps) > .prompt) {
      display: none;
    }
  }
</style>
