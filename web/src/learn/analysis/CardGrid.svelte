<!-- @component Cards or bids to tap, with each suit starting a line. -->
<script lang="ts">
  import type { Face } from "../../api/messages";
  import Move from "../../coach/Move.svelte";
  import type { Action } from "../../coach/words";

  interface Props {
    label: string;
    actions: Action[];
    deck: Face[];
    /** With it, each is a toggle. */
    chosen?: string[];
    onpick: (action: Action) => void;
  }

  let { label, actions, deck, chosen, onpick }: Props = $props();

  const suitOf = (action: Action) => deck.find(({ card }) => card === action)?.suit;
</script>

<div class="suits" role="group" aria-label={label}>
  {#each new Set(actions.map(suitOf)) as suit (suit)}
    <div class={{ bids: !suit }}>
      {#each actions.filter((action) => suitOf(action) === suit) as action (action)}
        <button aria-pressed={chosen?.includes(String(action))} onclick={() => onpick(action)}>
          <Move {action} bare />
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .suits {
    display: grid;
    gap: 8px;
  }
  .suits > div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  button {
    display: grid;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 2px;
    border-radius: 9px;
  }
  button > :global(b) {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 3px;
  }
  button[aria-pressed="true"] > :global(b) {
    background: #ffe08a;
    box-shadow: 0 0 0 2px var(--accent);
  }
  button:hover {
    filter: brightness(0.92);
  }
</style>
