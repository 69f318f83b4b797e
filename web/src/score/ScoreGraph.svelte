<script lang="ts">
  import type { ScoredHand } from "../api/messages";
  import { points } from "../app/words";
  import type { Seating } from "../seats/seating";
  import LineChart from "../ui/LineChart.svelte";

  let { sheet, seating, target }: { sheet: ScoredHand[]; seating: Seating; target: number } =
    $props();

  const series = $derived(
    seating.sides.map(({ side, name, colour }) => ({
      name,
      colour,
      values: [0, ...sheet.map((hand) => hand.sides.find((each) => each.side === side)!.total)],
    })),
  );
  const label = $derived(
    `Scores hand by hand. ${series.map(({ name, values }) => `${name}: ${values.slice(1).join(", ")}.`).join(" ")}`,
  );
</script>

<LineChart
  {label}
  {series}
  goal={target}
  yLabel={points}
  xLabel={(hand) => (hand ? String(hand) : "")}
/>
