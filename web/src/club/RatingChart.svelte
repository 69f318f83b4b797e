<!-- @component A rating after each game, between the bounds of its doubt. -->
<script lang="ts">
  import type { OwnRating } from "../api/messages";
  import Panel from "../ui/Panel.svelte";
  import LineChart from "../ui/LineChart.svelte";

  let { own }: { own: OwnRating } = $props();

  const { latest, games } = $derived(own);
  const bound = (sign: number) => latest.map(({ rating, doubt }) => rating + sign * doubt);
</script>

<Panel title="Game by game" line="The band is the doubt. It narrows as you play.">
  <LineChart
    label="Your rating went from {latest[0].rating} to {own.rating}"
    series={[
      { name: "Rating", colour: "var(--accent)", values: latest.map((game) => game.rating) },
    ]}
    band={{ low: bound(-1), high: bound(1) }}
    include={[]}
    xLabel={(place) => String(games - latest.length + place + 1)}
  />
</Panel>
