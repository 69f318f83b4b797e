<!-- @component A seat's won tricks, piled crosswise beside it as people lay them. -->
<script lang="ts">
  import CardBack from "../cards/CardBack.svelte";
  import type { SeatLabel } from "../seats/seating";

  let { label, count }: { label: SeatLabel; count: number } = $props();
</script>

<div class={["books", label.place]} style:--count={count || 1} data-books={label.seat}>
  {#each { length: count }, index (index)}
    <span style:--index={index} style:rotate="{(index % 2) * 90 + ((index * 5) % 9) - 4}deg">
      <CardBack />
    </span>
  {/each}
</div>

<style>
  .books {
    --step: min(0.55em, var(--spread, 1.5em) / var(--count));
    position: absolute;
    width: 1.35em;
    height: 1.9em;
  }
  span {
    position: absolute;
    inset: 0;
    border-radius: 0.12em;
    box-shadow: 0 0 2px 0.5px #000a;
    translate: calc(var(--index) * var(--step) * var(--across, 0))
      calc(var(--index) * var(--step) * var(--down, 0));
    transition: translate 0.3s;
    animation: land 0.25s 0.25s var(--ease) backwards;
  }
  .left,
  .right {
    --down: 1;
    --spread: 3em;
    top: calc(100% + 0.5em);
  }
  .top {
    --across: 1;
    --spread: 2.4em;
    top: calc(100% + 0.5em);
    left: calc(50% + 3.6em);
  }
  .bottom {
    --across: -1;
    --spread: 2.4em;
    right: calc(50% + 4.6em);
    bottom: calc(100% + var(--touch));
  }
  @media (orientation: landscape) {
    .top,
    .bottom {
      --spread: 4em;
    }
    .bottom {
      right: calc(100% + 0.7em);
      bottom: auto;
    }
    .top {
      top: auto;
      left: calc(100% + 0.7em);
    }
  }
  @keyframes land {
    from {
      scale: 1.6;
      opacity: 0;
    }
  }
</style>
