<!-- @component
The reviewed side's chance of winning through the game, small enough to lie beside the table. Within
a hand it follows the seat's choices, as they looked from that seat.
-->
<script lang="ts">
  import type { ReviewedChoice } from "../../api/messages";
  import { isMistake, percent } from "../../coach/words";

  interface Props {
    /** Before the first hand, and after each. */
    chances: number[];
    prices: ReviewedChoice[];
    /** The steps in a hand. Hands differ by too few to see. */
    steps: number;
    /** The moment on show, in hands from the start. */
    now: number;
    /** The number of the first hand. */
    first: number;
  }

  let { chances, prices, steps, now, first }: Props = $props();

  const points = $derived(
    [
      ...chances.map((chance, at) => ({ at, chance, mistake: false })),
      ...prices.map((choice) => ({
        at: choice.hand - first + Math.min((choice.step + 1) / steps, 0.999),
        chance: choice.chance,
        mistake: isMistake(choice),
      })),
    ].sort((a, b) => a.at - b.at),
  );
  const present = $derived(points.findLast(({ at }) => at <= now)!.chance);
  const x = (at: number) => (at / (chances.length - 1)) * 100;
  const y = (chance: number) => 96 - chance * 92;
  const line = $derived(points.map(({ at, chance }) => `${x(at)},${y(chance)}`).join(" "));
</script>

<div class="strip" role="img" aria-label="Winning chance through the game: now {percent(present)}">
  <svg>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon points="0,100 {line} 100,100" />
      <path d="M0 50H100{chances.map((_, at) => `M${x(at)} 0V100`).join('')}" />
      <polyline points={line} />
      <path class="now" d="M{x(now)} 0V100" />
    </svg>
    {#each points.filter(({ mistake }) => mistake) as { at, chance }, index (index)}
      <circle cx="{x(at)}%" cy="{y(chance)}%" r="2.5" />
    {/each}
  </svg>
  <div class="present"><b>{percent(present)}</b> <span class="soft">to win</span></div>
</div>

<style>
  .strip {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 2px 0 6px;
  }
  svg {
    overflow: visible;
  }
  .strip > svg {
    flex: 1;
    width: 0;
    height: clamp(28px, 4.6vh, 60px);
    background: var(--surface);
  }
  polygon {
    fill: var(--accent);
    opacity: 0.16;
  }
  path,
  polyline {
    fill: none;
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .now {
    stroke: var(--side-1);
    stroke-width: 2;
  }
  circle {
    fill: var(--bad);
  }
  .present {
    display: grid;
    min-width: 2.7em;
    line-height: 1;
    text-align: right;
  }
  @media (orientation: landscape) and (min-height: 640px) {
    .strip {
      flex-flow: column-reverse;
      align-items: stretch;
      gap: 4px;
      margin-bottom: 12px;
    }
    .strip > svg {
      flex: none;
      width: 100%;
      height: 12vh;
    }
    .present {
      display: block;
      line-height: 1.3;
      text-align: left;
    }
  }
</style>
