<!-- @component Some seats' cards, a line each. -->
<script lang="ts">
  import type { Seat } from "../api/messages";
  import Move from "./Move.svelte";

  interface Props {
    seats: { seat: Seat; name: string }[];
    hands: Partial<Record<Seat, string[]>>;
  }

  let { seats, hands }: Props = $props();
</script>

<dl>
  {#each seats.filter(({ seat }) => hands[seat]?.length) as { seat, name } (seat)}
    <dt class="soft clip">{name}</dt>
    <dd>
      {#each hands[seat] ?? [] as card (card)}<Move action={card} />{/each}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(6em) minmax(0, 1fr);
    gap: 8px;
    margin: 0;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin: 0;
    font-size: 0.9em;
  }
</style>
