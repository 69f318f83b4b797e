<!-- @component How many of some cards the player's hands held, against what chance predicts. -->
<script lang="ts">
  import type { Dealt } from "../api/messages";
  import BarChart from "../ui/BarChart.svelte";
  import Panel from "../ui/Panel.svelte";

  let { name, dealt }: { name: string; dealt: Dealt } = $props();

  const bars = $derived.by(() => {
    const all = dealt.hands.map((value, held) => ({
      name: String(held),
      value,
      expected: dealt.expected[held],
    }));
    const rare = Math.max(...dealt.expected) / 100;
    return all.slice(0, all.findLastIndex(({ value, expected }) => value || expected > rare) + 1);
  });
</script>

{#if bars.length}
  <Panel
    title="The {name} you were dealt"
    line="{dealt.mean.toFixed(2)} a hand, where chance predicts {dealt.expected_mean.toFixed(2)}."
  >
    <BarChart label="Hands by their number of {name}" {bars} />
    <p class="soft">
      Bars count your hands with so many {name}. Blue lines are what chance predicts.
    </p>
  </Panel>
{/if}
