<!-- @component Each side's chance of winning, from before the first hand to after the last. -->
<script lang="ts">
  import type { GameDetail } from "../../api/messages";
  import type { Seating } from "../../seats/seating";
  import LineChart from "../../ui/LineChart.svelte";
  import { percent } from "../../coach/words";

  let { detail, seating, cursor }: { detail: GameDetail; seating: Seating; cursor?: number } =
    $props();

  const series = $derived(
    seating.sides.map(({ side, name, colour }) => ({
      name,
      colour,
      values: detail.graph.find((each) => each.side === side)!.chances,
    })),
  );
  const spoken = $derived(
    series.map(({ name, values }) => `${name}: ${values.map((one) => percent(one)).join(", ")}.`),
  );
</script>

<LineChart
  label="The chance of winning, at the start and after each hand. {spoken.join(' ')}"
  {series}
  {cursor}
  include={[0, 1]}
  xLabel={(hand) => (hand ? String(detail.sheet[0].number + hand - 1) : "Start")}
  yLabel={percent}
/>
