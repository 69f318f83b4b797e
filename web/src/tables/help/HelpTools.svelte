<!-- @component The coach's buttons at a live table: only those that this table allows. -->
<script lang="ts">
  import { offerFocus } from "../../ui/focus";
  import Button from "../../ui/Button.svelte";
  import type { IconName } from "../../ui/icons";
  import { kindOf } from "../kinds";
  import { memory } from "../../coach/memory";
  import type { Help } from "./help.svelte";

  let { help, settled }: { help: Help; settled: boolean } = $props();

  const { coach, game } = $derived(help.snapshot);
  const { Tools } = $derived(kindOf(help.snapshot));
  const phase = $derived(game?.hand.phase);

  async function hint() {
    await help.hint();
    const action = help.answer?.hint?.action;
    offerFocus(document.querySelector<HTMLElement>(`[data-card="${action}"], [value="${action}"]`));
  }

  function toggleTracker() {
    memory.tracker = !memory.tracker;
    help.dismiss();
  }
</script>

{#snippet tool(icon: IconName, word: string, onclick: () => void, usable: boolean, on?: boolean)}
  <Button
    size="small"
    kind={on ? "primary" : "secondary"}
    {icon}
    {onclick}
    disabled={!usable}
    aria-pressed={on}
  >
    <span class="word">{word}</span>
  </Button>
{/snippet}

{#if coach}
  <div class="help">
    {#if coach.hints && !help.guide}
      {@render tool("bulb", "Hint", hint, help.myTurn && !game?.hand.asking)}
    {/if}
    {#if phase === "bid" && coach.hints}
      {@render tool("target", "Bid helper", () => help.count(), help.myTurn)}
    {:else if coach.tracker && !help.guide}
      {@render tool("eye", "Tracker", toggleTracker, phase === "play", memory.tracker)}
    {/if}
    {#if coach.undo}
      {@render tool("undo", "Undo", () => help.undo(), help.myTurn && coach.can_undo)}
    {/if}
    {#if phase === "play" && coach.hints && !help.guide}
      <span class="finish">
        {@render tool("bot", "Finish for me", () => help.finish(), help.myTurn)}
      </span>
    {/if}
    {#if Tools}<Tools snapshot={help.snapshot} {settled} />{/if}
  </div>
  <p class="visually-hidden" role="status">{help.spoken}</p>
{/if}

<style>
  .help,
  .finish {
    display: contents;
  }
  @media (orientation: portrait) and (max-width: 520px),
    (orientation: landscape) and (max-height: 500px) {
    .help :global(.button:has(.word)) {
      flex-direction: column;
      gap: 2px;
      min-width: var(--touch);
      padding: 0 5px;
      border-radius: 12px;
      font-size: 0.7rem;
    }
  }
  @media (orientation: portrait) and (max-width: 520px) {
    .help :global(.button:has(.word)) {
      flex: 0 1 5.6rem;
      white-space: nowrap;
    }
  }
  /* A note needs the height that a second row of buttons would take. */
  @media (orientation: landscape) and (max-height: 500px) {
    :global(.table:has(> .note)) .finish {
      display: none;
    }
  }
</style>
