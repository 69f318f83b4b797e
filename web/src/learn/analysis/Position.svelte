<!-- @component An entered position: what is known of it, the next step, and the coach's view. -->
<script lang="ts">
  import type { ReadPosition, BoardState } from "../../api/messages";
  import { call } from "../../api/transport";
  import { worded } from "../../app/terms";
  import { bidLabel, countOf, points, SEAT_NAMES, signed } from "../../app/words";
  import { titleOf } from "../../rules/setup.svelte";
  import Columns from "../../ui/Columns.svelte";
  import Holdings from "../../coach/Holdings.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Pending from "../../ui/Pending.svelte";
  import Tricks from "../../coach/Tricks.svelte";
  import type { Action } from "../../coach/words";
  import type { Board } from "./board.svelte";
  import CardGrid from "./CardGrid.svelte";
  import Options from "./Options.svelte";

  let {
    board,
    read,
    state: now,
  }: { board: Board; read: ReadPosition; state: BoardState } = $props();

  const LATEST_TRICKS = 2;
  /** Team bidding's fifty estimates would push the advice off a phone's screen. */
  const MOST_LAID_OUT = 20;
  let prompt = $state<HTMLElement>();
  const { rules } = $derived(read);
  const seats = $derived(rules.seats.map((seat) => ({ seat, name: SEAT_NAMES[seat] })));
  const verb = $derived(now.phase === "bid" ? "bid" : "play");
  const score = $derived(
    rules.sides
      .map((side, place) => {
        const bags = board.entry.bags[place];
        return `${side} ${points(board.entry.scores[place] ?? 0)}${bags ? ` (${countOf(bags, "bag")})` : ""}`;
      })
      .join(", "),
  );

  function stepOn(action: Action) {
    board.stepOn(action);
    // The button is about to go, and the keyboard should not lose its place with it.
    prompt?.focus();
  }
</script>

{#snippet steps()}
  <CardGrid label="Next step" actions={now.possible} deck={read.deck} onpick={stepOn} />
{/snippet}

<Columns>
  <div class="stack">
    <section class="panel stack" aria-label="The position">
      <p class="soft">{titleOf(rules.options)} · {score}</p>
      <Holdings {seats} hands={now.held} />
      {#if Object.keys(now.bids).length}
        <p class="bids">
          {#each seats.filter(({ seat }) => seat in now.bids) as { seat, name } (seat)}
            <span>
              {name} bid <b>{bidLabel(now.bids[seat] ?? null)}</b>{#if now.tricks.length}, took {now
                  .taken[seat]}{/if}
            </span>
          {/each}
        </p>
      {/if}
      {#if now.tricks.length}<Tricks {seats} tricks={now.tricks.slice(-LATEST_TRICKS)} />{/if}
      <h2 bind:this={prompt} tabindex="-1" aria-live="polite">
        {now.turn ? `${SEAT_NAMES[now.turn]} to ${verb}` : "The hand is over"}
      </h2>
      {#if now.turn}
        {#if !now.held[now.turn]}
          <p class="soft">Their cards are not given, so tap what they chose.</p>
        {/if}
        {#if now.held[now.turn] && now.possible.length > MOST_LAID_OUT}
          <details><summary>Every bid</summary>{@render steps()}</details>
        {:else}
          {@render steps()}
        {/if}
      {/if}
      {#each now.score?.sides ?? [] as { side, points, lines } (side)}
        <p>
          <b>{side} {signed(points)}.</b>
          {lines.map(({ text }) => `${worded(text)}.`).join(" ")}
        </p>
      {/each}
    </section>
  </div>
  {#if now.turn && now.held[now.turn]}
    <div class="stack">
      <Panel
        title="Each choice"
        line="Its chance of winning the game, from what {SEAT_NAMES[now.turn]} can see."
      >
        {#if board.analysis}
          <Options
            analysis={board.analysis}
            example={(action) => call("show_board_example", { position: board.entry, action })}
            onchoose={stepOn}
          />
        {:else}
          <Pending request={board} text="Playing each one out…" />
        {/if}
      </Panel>
    </div>
  {/if}
</Columns>

<style>
  .stack {
    align-content: start;
  }
  .bids {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5em, 1fr));
    gap: 2px 8px;
  }
  summary {
    align-content: center;
    min-height: var(--touch);
    cursor: pointer;
  }
  h2 {
    outline: none;
  }
</style>
