<!-- @component
A card's face, as wide as its parent. A small one has a large index and one picture; a large one is
laid out like a real card. It is decoration: whatever holds it gives it a name.
-->
<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { courtPicture, isJoker, PIPS, rankLabel } from "./cards";
  import { PIP_PLACES } from "./pip-places";

  /** A `promoted` card is a top trump, whatever is printed on it. */
  let { card, promoted = false }: { card: string; promoted?: boolean } = $props();

  const joker = $derived(isJoker(card));
  const big = $derived(card === "BJ");
  const suit = $derived(joker ? "S" : card[0]);
  const rank = $derived(rankLabel(card));
  const court = $derived("KQJ".includes(rank) ? courtPicture(card) : null);
</script>

{#snippet pip(x: number, y: number, size: number, turned = false, shape = suit)}
  <path d={PIPS[shape]} transform="translate({x} {y}) scale({((turned ? -1 : 1) * size) / 100})" />
{/snippet}

{#snippet index(x: number, size: number)}
  <text
    {x}
    y={size * 0.72 + 8}
    font-size={size}
    textLength={rank === "10" ? Math.min(size * 0.88, 33) : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {rank}
  </text>
  {@render pip(x, size * 1.1 + 12, size * 0.7)}
{/snippet}

{#snippet trumpBadge(x: number, y: number)}
  <circle class="badge" cx={x} cy={y} r="10" />
  <g class="badge-pip">{@render pip(x, y, 12, false, "S")}</g>
{/snippet}

<span
  class={["face", { promoted, big, bold: settings.largeCards }]}
  style:--suit="var(--suit-{suit})"
>
  <svg viewBox="0 0 100 140" aria-hidden="true">
    {#if joker}
      <text x="21" y="27" font-size="23" textLength="31" lengthAdjust="spacingAndGlyphs">
        {big ? "BIG" : "LIL"}
      </text>
      {@render pip(20, 46, 24)}
      <g transform="translate(60 76) scale({big ? 1 : 0.74})">
        <path
          d="M-20 14C-20 2-24-6-31-4c4-13 17-11 22-1C-9-16-5-24 0-29 5-24 9-16 9-5c5-10 18-12 22 1-7-2-11 6-11 18ZM-21 17h42v6h-42Z"
        />
        <circle cx="-31" cy="1" r="3.6" /><circle cy="-33" r="3.6" /><circle
          cx="31"
          cy="1"
          r="3.6"
        />
      </g>
      <text x="58" y="116" font-size="15">{big ? "BIG" : "LITTLE"}</text>
      <text x="58" y="131" font-size="15">JOKER</text>
    {:else}
      <g class="small">
        {@render index(20, settings.largeCards ? 45 : 38)}
        {#if court}
          <svg x="37" y="46" width="59" height="90" viewBox="270 0 790 1205">
            <image href={court} width="1300" height="2000" />
          </svg>
        {:else}
          {@render pip(63, 102, 54)}
        {/if}
        {#if promoted}{@render trumpBadge(settings.largeCards ? 49 : 45, 21)}{/if}
      </g>
      <g class="large">
        {@render index(13, 23)}
        <g transform="rotate(180 50 70)">{@render index(13, 23)}</g>
        {#if court}
          <svg x="24" y="17" width="52" height="106" viewBox="159 0 982 2000">
            <image href={court} width="1300" height="2000" />
          </svg>
          <rect x="24" y="17" width="52" height="106" rx="2" />
        {:else}
          {#each PIP_PLACES[rank] as [x, y], place (place)}
            {@render pip(50 + x * 14, 70 + y * 41, rank === "A" ? 46 : 18.5, y > 0)}
          {/each}
        {/if}
        {#if promoted}{@render trumpBadge(14, 60)}{/if}
      </g>
    {/if}
  </svg>
</span>

<style>
  .face {
    display: block;
    aspect-ratio: 5 / 7;
    container-type: inline-size;
  }
  .face > svg {
    display: block;
    border-radius: 8cqw;
    background: var(--stock, linear-gradient(160deg, #fffefb, #f8f3e6));
    box-shadow:
      0 0 0 0.5px #0005,
      -1px 2px 6px #0004;
    fill: var(--suit);
  }
  .promoted {
    --stock: linear-gradient(160deg, #ffeeb8, #f7d683);
  }
  .big > svg {
    background: linear-gradient(160deg, #3a2f63, #1c1838);
    fill: #ffd983;
  }
  text {
    font-weight: 600;
    font-variant-numeric: normal;
    text-anchor: middle;
  }
  rect {
    fill: none;
    stroke: #2b4a78;
    stroke-width: 0.6;
  }
  .badge {
    fill: var(--suit-S);
  }
  .badge-pip {
    fill: #ffd983;
  }
  .large {
    display: none;
  }
  @container (min-width: 124px) {
    .face:not(.bold) .small {
      display: none;
    }
    .face:not(.bold) .large {
      display: inline;
    }
  }
</style>
