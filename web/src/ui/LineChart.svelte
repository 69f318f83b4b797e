<!-- @component Lines over evenly spaced points. `label` must say in words what the picture shows. -->
<script lang="ts">
  import { ticks } from "./ticks";

  interface Props {
    label: string;
    series: { name: string; colour: string; values: number[] }[];
    /** A shaded range behind the lines. */
    band?: { low: number[]; high: number[] };
    /** A dashed level, such as the target. */
    goal?: number;
    /** Values that the axis must reach, whatever the data. */
    include?: number[];
    /** The point to mark with an upright line. */
    cursor?: number;
    height?: number;
    xLabel?: (place: number) => string;
    yLabel?: (value: number) => string;
  }

  let {
    label,
    series,
    band,
    goal,
    include = [0],
    cursor,
    height = 160,
    xLabel = String,
    yLabel = String,
  }: Props = $props();

  const MARGIN = { left: 42, right: 14, top: 10, bottom: 22 };
  let width = $state(300);
  const values = $derived([
    ...series.flatMap((line) => line.values),
    ...include,
    ...(band ? [...band.low, ...band.high] : []),
    ...(goal ? [goal] : []),
  ]);
  const levels = $derived(ticks(Math.min(...values), Math.max(...values)));
  const last = $derived(Math.max(1, ...series.map((line) => line.values.length - 1)));
  const places = $derived(
    [...Array(last + 1).keys()].filter((place) => place % Math.ceil(last / 7) === 0),
  );

  const x = (place: number) => MARGIN.left + (place / last) * (width - MARGIN.left - MARGIN.right);
  function y(value: number) {
    const share = (value - levels[0]) / (levels[levels.length - 1] - levels[0]);
    return height - MARGIN.bottom - share * (height - MARGIN.top - MARGIN.bottom);
  }
  const along = (line: number[]) => line.map((value, place) => `${x(place)},${y(value)}`);
</script>

<div bind:clientWidth={width}>
  <svg width="100%" {height} role="img" aria-label={label}>
    {#each levels as level (level)}
      <line x1={x(0)} x2={x(last)} y1={y(level)} y2={y(level)} />
      <text x={x(0) - 8} y={y(level) + 4} text-anchor="end">{yLabel(level)}</text>
    {/each}
    {#each places as place (place)}
      <text x={x(place)} y={height - 4} text-anchor="middle">{xLabel(place)}</text>
    {/each}
    {#if goal !== undefined}<line
        class="mark"
        x1={x(0)}
        x2={x(last)}
        y1={y(goal)}
        y2={y(goal)}
      />{/if}
    {#if cursor !== undefined}
      <line class="mark" x1={x(cursor)} x2={x(cursor)} y1={MARGIN.top} y2={y(levels[0])} />
    {/if}
    {#if band}<polygon
        points={[...along(band.low), ...along(band.high).reverse()].join(" ")}
      />{/if}
    {#each series as line, index (index)}
      <g style:color={line.colour}>
        <polyline points={along(line.values).join(" ")} />
        {#if last <= 24}
          {#each line.values as value, place (place)}<circle
              cx={x(place)}
              cy={y(value)}
              r="3.5"
            />{/each}
        {/if}
      </g>
    {/each}
  </svg>
  {#if series.length > 1}
    <p class="row soft">
      {#each series as line, index (index)}
        <span class="clip"><i style:background={line.colour}></i>{line.name}</span>
      {/each}
    </p>
  {/if}
</div>

<style>
  svg {
    display: block;
  }
  line {
    stroke: var(--line);
  }
  .mark {
    stroke: var(--ink-soft);
    stroke-dasharray: 4 4;
  }
  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }
  polygon {
    fill: var(--accent);
    opacity: 0.16;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  circle {
    fill: currentColor;
  }
  p {
    justify-content: center;
    gap: 0 16px;
  }
  i {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    border-radius: 50%;
  }
</style>
