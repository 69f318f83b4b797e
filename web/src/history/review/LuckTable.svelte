<!-- @component What the deals, and then the choices, did to each side's chance of winning. -->
<script lang="ts">
  import type { SideLuck } from "../../api/messages";
  import type { Seating } from "../../seats/seating";
  import { swing } from "../../coach/words";

  let { luck, seating }: { luck: SideLuck[]; seating: Seating } = $props();

  const widest = $derived(
    Math.max(0.25, ...luck.flatMap(({ cards, choices }) => [cards, choices]).map(Math.abs)),
  );
</script>

{#snippet cell(change: number)}
  <td class={change < 0 ? "bad" : "good"}>
    <b>{swing(change)}</b>
    <div class="track">
      <div
        style:width="{(Math.abs(change) / widest) * 50}%"
        style:translate={change < 0 ? "-100%" : undefined}
      ></div>
    </div>
  </td>
{/snippet}

<table class="even" aria-label="Luck and skill">
  <thead class="soft"><tr><th>Side</th><th>The cards</th><th>The choices</th></tr></thead>
  <tbody>
    {#each seating.sides as { side, name, colour } (side)}
      {const { cards, choices } = $derived(luck.find((each) => each.side === side)!)}
      <tr>
        <th scope="row" class="clip" style:color={colour}>{name}</th>
        {@render cell(cards)}
        {@render cell(choices)}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead th {
    font-weight: 400;
  }
  th:first-child {
    width: 22%;
    text-align: left;
  }
  td {
    padding: 6px 6px 8px;
  }
  .track {
    height: 8px;
    border-radius: 4px;
    background: var(--line);
  }
  .track div {
    height: 100%;
    margin-left: 50%;
    border-radius: 2px;
    background: currentColor;
  }
</style>
