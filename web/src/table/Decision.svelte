<!-- @component The panel for a choice that is not a card: blind nil, a bid, or the draw. -->
<script lang="ts">
  import type { Face, HandShown, You } from "../api/messages";
  import { bidLabel, worded } from "../app/words";
  import BidPanel from "./BidPanel.svelte";
  import BlindPanel from "./BlindPanel.svelte";
  import DrawPanel from "./DrawPanel.svelte";

  interface Props {
    hand: HandShown;
    you: You;
    taken: Face | undefined;
    onact: (action: number | string) => void;
    onlook: () => void;
  }

  let { hand, you, taken, onact, onlook }: Props = $props();

  const context = $derived.by(() => {
    const partner = hand.seats.find(
      ({ seat, side }) => seat !== you.seat && side.includes(you.seat),
    );
    const question = worded("How many tricks will you take?");
    return partner && partner.bid !== null
      ? `Partner bid ${bidLabel(partner.bid)}. ${question}`
      : question;
  });
</script>

<div class="decision paper">
  {#if you.blind_offer}
    <BlindPanel myTurn={you.legal.includes("blind")} {onlook} onblind={() => onact("blind")} />
  {:else if hand.phase === "bid"}
    <BidPanel options={you.bids} {context} onbid={onact} />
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
