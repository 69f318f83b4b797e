<!-- @component What a seat is saying: a quick phrase, or else its talk about the bid. -->
<script lang="ts">
  import type { HandShown } from "../api/messages";
  import type { SeatLabel } from "../seats/seating";
  import { talkAt } from "./talk";

  let { label, hand, phrase }: { label: SeatLabel; hand: HandShown; phrase?: string } = $props();

  const talk = $derived(talkAt(hand, label.seat));
</script>

<p class={["said", label.place]} role="status">
  {#if phrase}
    <span class="paper"><span class="visually-hidden">{label.name}:</span> {phrase}</span>
  {:else if talk}
    <!-- The table's log speaks it. -->
    <span class="paper talk" aria-hidden="true">{talk}</span>
  {/if}
</p>

<style>
  /* Toward the middle of the cloth, where there is no control to cover. */
  .said {
    position: absolute;
    z-index: 6;
    display: flex;
    width: max-content;
    max-width: 11em;
    line-height: 1.15;
    pointer-events: none;
  }
  .top {
    top: calc(100% + 6px);
  }
  .bottom {
    left: calc(100% + 6px);
    max-width: min(11em, 28vw);
  }
  /* Lower than the left seat's, since the two may reach each other. */
  .right {
    bottom: 0;
    right: calc(100% + 6px);
  }
  .left {
    top: 0;
    left: calc(100% + 6px);
  }
  .paper {
    padding: 0.35em 0.8em;
    border-radius: 1em;
    box-shadow: var(--shadow);
    font-weight: 500;
    animation: pop 0.3s var(--ease);
  }
  @media (orientation: landscape) {
    .bottom {
      right: calc(100% + 6px);
      left: auto;
    }
    /* A choice lies between the side seats, so they speak from above. */
    :global(.deciding) .said:is(.left, .right) {
      inset: auto auto calc(100% + 6px);
    }
  }
  /* A choice fills a small cloth. It repeats the partner's talk, and a phrase lies on its speaker. */
  @media (orientation: portrait) and (max-height: 740px),
    (orientation: landscape) and (max-height: 639px) {
    :global(.deciding) .talk {
      display: none;
    }
    :global(.deciding) .said:not(.bottom) {
      inset: 0.2em auto auto 0;
      max-width: 100%;
      font-size: 0.9em;
      text-align: center;
    }
    :global(.deciding) .paper {
      padding-inline: 0.5em;
    }
  }
  @keyframes pop {
    from {
      scale: 1.35;
    }
  }
</style>
