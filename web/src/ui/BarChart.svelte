<!-- @component Upright bars, each with an optional line at the height that was expected. -->
<script lang="ts">
  interface Props {
    /** What the picture shows. The values are added to it for screen readers. */
    label: string;
    bars: { name: string; value: number; expected?: number; faint?: boolean }[];
    height?: number;
    format?: (value: number) => string;
    /** Leave out the values over the bars. */
    bare?: boolean;
  }

  let { label, bars, height = 110, format = String, bare }: Props = $props();

  const tallest = $derived(Math.max(...bars.flatMap((bar) => [bar.value, bar.expected ?? 0])) || 1);
  const spoken = $derived(
    bars.map(
      ({ name, value, expected }) =>
        `${name}: ${format(value)}${expected === undefined ? "" : `, expected ${expected.toFixed(1)}`}.`,
    ),
  );
</script>

<div class="chart" role="img" aria-label="{label}. {spoken.join(' ')}">
  {#each bars as { name, value, expected, faint } (name)}
    <div>
      <div class={["room", { bare }]} style:height="{height}px">
        {#if !bare}
          <b style:bottom="{(Math.max(value, expected ?? 0) / tallest) * 100}%">{format(value)}</b>
        {/if}
        <div class={["bar", { faint }]} style:height="{(value / tallest) * 100}%"></div>
        {#if expected !== undefined}
          <div class="expected" style:bottom="{(expected / tallest) * 100}%"></div>
        {/if}
      </div>
      {name}
    </div>
  {/each}
</div>

<style>
  .chart {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    color: var(--ink-soft);
    font-size: 12px;
    line-height: 1.5;
    text-align: center;
    white-space: nowrap;
  }
  b {
    position: absolute;
    inset-inline: 0;
    margin-bottom: 3px;
    color: var(--accent);
  }
  .room {
    position: relative;
    border-bottom: 1px solid var(--line);
  }
  .room:not(.bare) {
    margin-top: 20px;
  }
  .bar,
  .expected {
    position: absolute;
    inset: auto 16% 0;
  }
  .bar {
    border-radius: 4px 4px 0 0;
    background: var(--accent);
  }
  .faint {
    background: var(--ink-soft);
    opacity: 0.55;
  }
  .expected {
    inset-inline: 6%;
    height: 3px;
    border-radius: 2px;
    background: var(--side-1);
    box-shadow: 0 0 0 1px var(--surface);
  }
</style>
