<!-- @component The cards in the middle. Each flies in from its player, and all leave toward the winner. -->
<script lang="ts">
  import { cubicIn, cubicOut } from "svelte/easing";
  import type { Play, Seat, TrickShown } from "../api/messages";
  import { motion } from "../app/settings.svelte";
  import { term } from "../app/terms";
  import CardFace from "../cards/CardFace.svelte";
  import { cardName } from "../cards/cards";
  import type { Seating } from "../seats/seating";

  interface Props {
    trick: TrickShown | null;
    seating: Seating;
    /** Where a seat's card starts from, or where its tricks go. */
    locate: (seat: Seat, card?: string) => DOMRect | undefined;
    /** Who takes the cards when they leave. */
    taker: Seat | undefined;
  }

  let { trick, seating, locate, taker }: Props = $props();
  const complete = $derived(trick?.plays.length === seating.seats.length);

  function flight(node: Element, far: DOMRect | undefined, fades: boolean) {
    const here = node.getBoundingClientRect();
    const there = far ?? here;
    const dx = there.x + there.width / 2 - here.x - here.width / 2;
    const dy = there.y + there.height / 2 - here.y - here.height / 2;
    const scale = fades ? 0.3 : there.width / here.width;
    return (t: number, u: number) =>
      `transform: translate(${u * dx}px, ${u * dy}px) scale(${t + u * scale}); opacity: ${fades ? Math.min(1, t * 3) : 1}`;
  }

  const played = (node: Element, { seat, card }: Play) => ({
    duration: motion(220),
    easing: cubicOut,
    css: flight(node, locate(seat, card), seat !== seating.viewer),
  });
  const gathered = (node: Element) => ({
    duration: motion(320),
    easing: (t: number) => (cubicIn(t) + t) / 2,
    css: flight(node, taker && locate(taker), true),
  });
</script>

<div class="trick" role="group" aria-label="This {term('trick')}">
  {#each trick?.plays ?? [] as play (play.card)}
    {const { name, place } = $derived(seating.of(play.seat))}
    <div
      class={["play", place, complete && (play.seat === trick?.winner ? "won" : "lost")]}
      role="img"
      aria-label="{name}: {cardName(play.card)}"
      in:played={play}
      out:gathered
    >
      <div class="tilt"><CardFace card={play.card} promoted={play.promoted} /></div>
    </div>
  {/each}
</div>

<style>
  .trick {
    --card: clamp(34px, min(var(--widest), 100cqh / 2.9), 168px);
    --widest: calc(100cqw / 2.6);
    position: absolute;
    inset: 50% auto auto 50%;
  }
  /* Upright, the cards may spread below the side seats, where they have the cloth's whole width. */
  @media (orientation: portrait) {
    .trick {
      --seats: 6.1em;
      --widest: max(100cqw / 2.6, min((100cqh - var(--seats)) / 2.2, 31vw));
      top: max(50%, min(100% - var(--card) * 1.45, var(--seats) + var(--card) * 0.75));
    }
  }
  /* Stacked by place, not by order of play, so that no index is ever covered. */
  .play {
    position: absolute;
    top: calc(var(--card) * (var(--down, 0) - 0.7));
    left: calc(var(--card) * (var(--across, 0) - 0.5));
    width: var(--card);
  }
  .top {
    --down: -0.71;
    --tilt: 2deg;
    z-index: 1;
  }
  .left {
    --across: -0.76;
    --tilt: -5deg;
    z-index: 2;
  }
  .right {
    --across: 0.76;
    --down: -0.04;
    --tilt: 5deg;
    z-index: 3;
  }
  .bottom {
    --down: 0.71;
    --tilt: -1deg;
    z-index: 4;
  }
  .tilt {
    border-radius: calc(var(--card) * 0.08);
    rotate: var(--tilt);
    transition:
      box-shadow 0.1s 0.12s,
      filter 0.1s 0.12s;
  }
  .won .tilt {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 24px 4px #f2c66d99;
  }
  .lost .tilt {
    filter: brightness(0.86);
  }
</style>
