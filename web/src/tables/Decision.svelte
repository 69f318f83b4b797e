<!-- @component The panel for a choice that is not a card: going blind, a bid, or the draw. -->
<script lang="ts">
  import type { Face, HandShown, You } from "../api/messages";
  import type { Seating } from "../seats/seating";
  import BidPanel from "./BidPanel.svelte";
  import BlindPanel from "./BlindPanel.svelte";
  import DrawPanel from "./DrawPanel.svelte";
  import { bidQuestion } from "./talk";

  interface Props {
    hand: HandShown;
    you: You;
    seating: Seating;
    taken: Face | undefined;
    hasNil: boolean;
    onact: (action: number | string) => void;
    onlook: () => void;
  }

  let { hand, you, seating, taken, hasNil, onact, onlook }: Props = $props();
</script>

<div class="decision paper">
  {#if you.blind_offer || hand.asking}
    <BlindPanel {hand} {you} {seating} {onact} {onlook} />
  {:else if hand.phase === "bid"}
    <BidPanel {you} {hasNil} context={bidQuestion(hand, you)} onbid={onact} />
  {:else}
    <DrawPanel {you} stock={hand.stock} {taken} onchoose={onact} />
  {/if}
</div>

<style>
  .decision {
    width: min(100%, 27em);
    max-height: 100%;
    padding: 0.6em;
    overflow-y: auto;
    border-radius: 1.2em;
    box-shadow: var(--shadow);
    pointer-events: auto;
    animation: appear 0.25s var(--ease);
  }
  @keyframes appear {
    from {
      scale: 0.94;
      opacity: 0;
    }
  }
</style>
