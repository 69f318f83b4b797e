<!-- @component A few cards side by side, each with an optional caption. -->
<script lang="ts">
  import CardFace from "./CardFace.svelte";
  import { cardName } from "./cards";

  interface Props {
    cards: { card: string; promoted?: boolean; caption?: string; ringed?: boolean }[];
    width?: number;
  }

  let { cards, width = 44 }: Props = $props();
</script>

<ul style:--card="{width}px" style:--columns={Math.min(cards.length, 7)}>
  {#each cards as { card, promoted, caption, ringed } (card)}
    <li>
      <div class={{ ringed }} role="img" aria-label={cardName(card)}>
        <CardFace {card} {promoted} />
      </div>
      {#if caption}<p class="soft clip">{caption}</p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, var(--card)));
    justify-content: center;
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
    text-align: center;
  }
  .ringed {
    border-radius: 8% / 6%;
    box-shadow: 0 0 0 3px #d9a12b;
  }
  p {
    margin-top: 4px;
  }
</style>
