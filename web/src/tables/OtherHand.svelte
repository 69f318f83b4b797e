<!-- @component Another seat's cards: a fan of backs, or written out by suit when they are `open`. -->
<script lang="ts">
  import type { Face } from "../api/messages";
  import CardBack from "../cards/CardBack.svelte";
  import { arranged, cardName, writtenIn } from "../cards/cards";
  import Pip from "../cards/Pip.svelte";
  import type { SeatLabel } from "../seats/seating";

  let { label, count, open }: { label: SeatLabel; count: number; open?: Face[] } = $props();

  const suits = $derived([...new Set(arranged(open ?? []).map((face) => face.suit))]);
</script>

{#if open?.length}
  <div
    class={["open paper", label.place]}
    role="img"
    aria-label="{label.name} holds {open.map(({ card }) => cardName(card)).join(', ')}"
  >
    {#each suits as suit (suit)}
      <span style:color="var(--suit-{suit})">
        <Pip {suit} />&nbsp;{open
          .filter((face) => face.suit === suit)
          .map(({ card }) => writtenIn(suit, card))
          .join(" ")}
      </span>
    {/each}
  </div>
{:else}
  <div class={["fan", label.place]}>
    {#each { length: count }, index (index)}
      <span
        style:rotate="{(index - (count - 1) / 2) * 5}deg"
        style:animation-delay="{index * 38}ms"
      >
        <CardBack />
      </span>
    {/each}
  </div>
{/if}

<style>
  .fan {
    --card: clamp(24px, 6.4vmin, 72px);
    position: absolute;
    top: 50%;
    left: 50%;
    /* What the seat's plate is too small to hide. */
    clip-path: inset(-100vmax -100vmax -1.4em);
  }
  .fan.top {
    top: 100%;
    rotate: 180deg;
  }
  .fan.left {
    left: 100%;
    rotate: 90deg;
  }
  .fan.right {
    left: 0;
    rotate: -90deg;
  }
  .fan span {
    position: absolute;
    top: calc(var(--card) * -0.72);
    left: calc(var(--card) / -2);
    width: var(--card);
    transform-origin: 50% 130%;
    transition: rotate 0.25s;
    animation: dealt 0.38s var(--ease) backwards;
  }
  .open {
    position: absolute;
    z-index: 6;
    top: calc(100% + 4px);
    display: grid;
    width: 5.6em;
    padding: 0.25em 0.35em;
    border-radius: 8px;
    font-size: 0.82em;
    font-weight: 600;
    line-height: 1.15;
    word-spacing: 0.03em;
  }
  .open:not(.top) span {
    padding-left: 1.3em;
    text-indent: -1.3em;
  }
  .open.top {
    display: flex;
    gap: 0.6em;
    width: max-content;
  }
  @media (max-height: 700px) {
    .open:not(.top) {
      top: auto;
    }
    .open.left {
      left: calc(100% + 2px);
    }
    .open.right {
      right: calc(100% + 2px);
    }
  }
  @keyframes dealt {
    from {
      translate: 0 -18vmin;
      opacity: 0;
    }
  }
</style>
