<svelte:options namespace="svg" />

<!-- @component A bracket's drawing, for a screen, for paper and for a picture. -->
<script lang="ts">
  import type { TournamentShown } from "../api/messages";
  import { BOX, fitted, PAPER, type Layout } from "./layout";
  import { scoreOf, sideName } from "./words";

  let { shown, layout }: { shown: TournamentShown; layout: Layout } = $props();
</script>

<g font-size="14" fill={PAPER.ink}>
  <path d={layout.lines} fill="none" stroke={PAPER.line} stroke-width="1.5" />
  {#each layout.titles as { x, y, text } (text)}
    <text {x} {y} font-weight="600" fill={PAPER.accent}>{text}</text>
  {/each}
  {#each layout.boxes as { x, y, game } (game.number)}
    <g transform="translate({x} {y})">
      <rect
        {...BOX}
        rx="8"
        fill="#fff"
        stroke={game.table ? PAPER.accent : PAPER.line}
        stroke-width={game.table ? 2 : 1}
      />
      <text x="-3" y="14" font-size="10" text-anchor="end" fill={PAPER.soft}>{game.number}</text>
      {#each [0, 1] as side (side)}
        {const { text, textLength } = $derived(
          fitted(sideName(shown, game, side), 20, BOX.width - 52),
        )}
        {const won = $derived(game.winner !== null && game.winner === game.pairs[side])}
        {const isOut = $derived(game.pairs[side] === null || (game.winner !== null && !won))}
        <g
          transform="translate(0 {19 + 20 * side})"
          font-weight={won ? 600 : 400}
          fill={isOut ? PAPER.soft : PAPER.ink}
        >
          <text x="8" {textLength} lengthAdjust="spacingAndGlyphs">{text}</text>
          <text x={BOX.width - 8} text-anchor="end">{scoreOf(game, side)}</text>
        </g>
      {/each}
      {#if game.table}
        <text
          x={BOX.width - 8}
          y="29"
          font-size="12"
          font-weight="600"
          text-anchor="end"
          fill={PAPER.accent}
        >
          T{game.table}
        </text>
      {/if}
    </g>
  {/each}
</g>
