<!-- @component A rating, with its doubt as a band among the five levels. -->
<script lang="ts">
  import type { OwnRating } from "../api/messages";
  import { capitalised, countOf } from "../app/words";

  let { own }: { own: OwnRating } = $props();

  const ROW = 30;
  const { rating, doubt, levels, games } = $derived(own);
  const strongestFirst = $derived(levels.toReversed());

  /** The levels are a row apart, whatever lies between their ratings. */
  function depth(value: number): number {
    const ratings = strongestFirst.map((level) => level.rating);
    const next = ratings.findIndex((each) => each <= value);
    const row = Math.max(next < 0 ? ratings.length - 1 : next, 1);
    const rows = row - (value - ratings[row]) / (ratings[row - 1] - ratings[row]);
    return Math.min(Math.max(rows + 0.5, 0), ratings.length) * ROW;
  }
</script>

<div class="rating">
  {#if games}
    <div>
      <p class="number">{rating}</p>
      <p class="doubt">± {doubt}</p>
      <p>{capitalised(own.words)}</p>
      <p class="soft">{countOf(games, "game")}{own.settled ? "" : ", not settled yet"}</p>
    </div>
  {:else}
    <div>
      <p class="number">?</p>
      <p>Play rated games to find your place among the levels.</p>
    </div>
  {/if}
  <div class="scale" style:--row="{ROW}px">
    <div class="track">
      {#if games}
        <i
          class="band"
          style:top="{depth(rating + doubt)}px"
          style:height="{depth(rating - doubt) - depth(rating + doubt)}px"
        ></i>
        <i class="dot" style:top="{depth(rating)}px"></i>
      {/if}
    </div>
    <ul aria-label="The levels' ratings">
      {#each strongestFirst as level (level.level)}
        <li>{capitalised(level.level)} <span class="soft">{level.rating}</span></li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .rating {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 14px;
  }
  .number {
    color: var(--accent);
    font-size: clamp(2.2rem, 12vw, 3rem);
    font-weight: 600;
    line-height: 1;
  }
  .doubt {
    margin-bottom: 6px;
    color: var(--accent);
  }
  p {
    line-height: 1.25;
  }
  .scale {
    display: flex;
    gap: 10px;
  }
  .track {
    position: relative;
    width: 10px;
    border-radius: 5px;
    background: var(--ground);
  }
  i {
    position: absolute;
    border-radius: 9px;
    background: var(--accent);
  }
  .band {
    width: 100%;
    opacity: 0.4;
  }
  .dot {
    left: -4px;
    width: 18px;
    height: 18px;
    translate: 0 -50%;
    box-shadow: 0 0 0 2px var(--surface);
  }
  ul {
    margin: 0;
    padding: 0;
    font-size: 0.92rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    height: var(--row);
  }
</style>
