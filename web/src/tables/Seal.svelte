<!-- @component Says, before the first card, that the deals cannot be rigged, and offers the reason. -->
<script lang="ts">
  import { term } from "../app/terms";
  import Button from "../ui/Button.svelte";

  let { hasBidding, onask }: { hasBidding: boolean; onask: () => void } = $props();
</script>

<span class="seal">
  <Button kind="quiet" size="small" icon="shield" onclick={onask}>Is the deal fair?</Button>
  {#if !hasBidding}<small>No bids this hand.<br />Each {term("trick")} scores 10.</small>{/if}
</span>

<style>
  .seal {
    --ink: var(--on-cloth);
    position: absolute;
    top: clamp(-0.4em, 8vmin - 3em, 1em);
    left: 50%;
    display: grid;
    translate: -50%;
    text-align: center;
    white-space: nowrap;
  }
  .seal > :global(.button) {
    font-size: 0.85em;
    font-weight: 500;
  }
</style>
