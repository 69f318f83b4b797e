<!-- @component The two-player draw: keep the card on offer, or discard it and take the next. -->
<script lang="ts">
  import type { Face, You } from "../api/messages";
  import { countOf } from "../app/words";
  import CardBack from "../cards/CardBack.svelte";
  import CardFace from "../cards/CardFace.svelte";
  import { cardName } from "../cards/cards";
  import Button from "../ui/Button.svelte";
  import { offerFocus } from "../ui/focus";

  interface Props {
    you: You;
    stock: number;
    /** The card that the last turn added to the hand. */
    taken: Face | undefined;
    onchoose: (choice: "keep" | "discard") => void;
  }

  let { you, stock, taken, onchoose }: Props = $props();
  const discarded = $derived(you.discards.at(-1));
  const choose = (choice: "keep" | "discard") => you.offered && onchoose(choice);
</script>

<div class="draw" {@attach (panel) => offerFocus(panel.querySelector<HTMLElement>(".primary"))}>
  <div
    class="offered"
    role="img"
    aria-label={you.offered ? cardName(you.offered.card) : "The stock"}
  >
    {#if you.offered}<CardFace
        card={you.offered.card}
        promoted={you.offered.promoted}
      />{:else}<CardBack />{/if}
  </div>
  <div class="choices">
    <Button kind="primary" aria-disabled={!you.offered} onclick={() => choose("keep")}>
      Keep it
    </Button>
    <Button aria-disabled={!you.offered} onclick={() => choose("discard")}>
      Discard, take next
    </Button>
  </div>
  <p class="soft" role="status">
    {#if discarded}
      You {#if taken}took the <b>{cardName(taken.card)}</b> and{/if} discarded the
      <b>{cardName(discarded.card)}</b>.
    {:else}
      Keep this card and the next is discarded, or discard it and take the next unseen.
    {/if}
    {countOf(stock, "card")} left.
    {#if you.offered}<span class="visually-hidden">
        On offer: {cardName(you.offered.card)}.
      </span>{/if}
  </p>
</div>

<style>
  .draw {
    display: grid;
    grid-template-columns: clamp(66px, 11vh, 104px) 1fr;
    align-items: center;
    gap: 8px 14px;
  }
  .choices {
    display: grid;
    gap: 6px;
  }
  p {
    grid-column: 1 / -1;
    min-height: 2.4em;
    line-height: 1.2;
  }
</style>
