<!-- @component The key to the marks on the player's cards, and how the hand fares when played out. -->
<script lang="ts">
  import type { BidHelp } from "../../api/messages";
  import { term, worded } from "../../app/terms";
  import CardRow from "../../cards/CardRow.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import BarChart from "../../ui/BarChart.svelte";
  import { advice, percent } from "../../coach/words";
  import { PASS_MARKS } from "./help.svelte";

  let { count }: { count: BidHelp } = $props();

  const RARE = 0.01;
  const chartTitle = $derived(`How often this hand takes so many ${term("tricks")}`);
  let explained = $state(false);
  const bars = $derived.by(() => {
    const all = count.trick_chances.map((value, tricks) => ({
      name: String(tricks),
      value,
      faint: value < Math.max(...count.trick_chances),
    }));
    const seen = ({ value }: { value: number }) => value >= RARE;
    return all.slice(all.findIndex(seen), all.findLastIndex(seen) + 1);
  });
</script>

<div class="count">
  <div>
    {#each count.passes as { title, worth }, pass (title)}
      <div class="line">
        <span class="key">{PASS_MARKS[pass]}</span>
        <span class="title">{title}</span>
        <b>{worth.toFixed(1)}</b>
      </div>
    {/each}
    <div class="line total">
      <button onclick={() => (explained = true)}>How it counts</button>
      <b>{count.total.toFixed(1)}</b>
    </div>
  </div>
  <div class="odds">
    <div class="tricks">
      <div class="soft">{term("Tricks")} it takes</div>
      <BarChart label={chartTitle} {bars} height={30} format={percent} bare />
    </div>
    {#if count.nil_chance !== null}
      <div>Nil survives <b>{percent(count.nil_chance)}</b></div>
    {/if}
  </div>
</div>

<p class="why"><b>{advice(count.advice, "bid")}.</b> {worded(count.reason)}</p>

{#if explained}
  <Sheet title="The count is {count.total.toFixed(1)}" onclose={() => (explained = false)}>
    {#each count.passes as { title, worth, text, cards } (title)}
      <div>
        <h3>{title}: {worth.toFixed(1)}</h3>
        <p>{worded(text)}</p>
      </div>
      {#if cards.length}<CardRow cards={cards.map((card) => ({ card }))} />{/if}
    {/each}
    <div>
      <h3>{chartTitle}</h3>
      <p>Played out on many deals that fit what you can see.</p>
    </div>
    <BarChart label={chartTitle} {bars} height={70} format={percent} />
  </Sheet>
{/if}

<style>
  .count {
    display: grid;
    grid-template-columns: minmax(0, 1.7fr) minmax(0, 1fr);
    gap: 6px 12px;
    font-size: 0.9em;
  }
  .why {
    margin-top: 0.35em;
    font-size: 0.9em;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 1.45em;
  }
  .line b {
    margin-left: auto;
  }
  .title {
    line-height: 1;
  }
  .key {
    flex: none;
    width: 42px;
    border-radius: 9px;
    color: #fff;
    background: #14629c;
    font-size: 12px;
    font-weight: 600;
    line-height: 17px;
    text-align: center;
  }
  .total {
    border-top: 1px solid var(--line);
  }
  button {
    min-height: var(--touch);
    margin-block: calc(13px - var(--touch) / 2);
    color: var(--accent);
    font-weight: 500;
    text-decoration: underline;
    white-space: nowrap;
  }
  .odds {
    text-align: center;
    white-space: nowrap;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .tricks {
      display: none;
    }
  }
  @container (max-width: 18em) {
    .count {
      clear: both;
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container (max-width: 160px) {
    .count {
      display: block;
      clear: none;
    }
    .line:not(.total) {
      width: calc(100% - 30px);
    }
    .title {
      display: none;
    }
  }
</style>
