<!-- @component A first attempt against par, and the line to share. -->
<script lang="ts">
  import type { DailyResult } from "../api/messages";
  import { points, signed } from "../app/words";
  import Button from "../ui/Button.svelte";
  import { copyText } from "../ui/copying";
  import Figures from "../ui/Figures.svelte";
  import { tone } from "../coach/words";

  let { result }: { result: DailyResult } = $props();

  /** Drawn, because a computer may have no emoji font. The text under them is what gets copied. */
  const SQUARES: Record<string, string> = { "🟩": "#58b961", "🟨": "#f2c94c", "🟥": "#e0574b" };

  const parts = $derived(typeof result.share === "string" ? [result.share] : result.share.parts);
  const lead = $derived(result.score - result.par);
  const shown = (value: number | null) => (value === null ? "–" : points(value));
  let line: HTMLElement;
  let outcome = $state("");

  function copy() {
    const copied = copyText(line);
    if (copied) getSelection()?.removeAllRanges();
    outcome = copied ? "Copied." : "The line is selected: copy it from here.";
  }
</script>

<Figures
  figures={[
    { name: "You", value: points(result.score) },
    { name: "Par", value: points(result.par) },
    { name: "Against par", value: signed(lead), tone: tone(lead) },
  ]}
/>
<table aria-label="Hand by hand">
  <thead class="soft">
    <tr><th>Hand</th><th>You</th><th>Par</th><th>Difference</th></tr>
  </thead>
  <tbody>
    {#each result.hands as hand (hand.number)}
      {const gap = $derived((hand.points ?? 0) - (hand.par ?? 0))}
      <tr>
        <th scope="row">{hand.number}</th>
        <td>{shown(hand.points)}</td>
        <td>{shown(hand.par)}</td>
        <td class={tone(gap)}><b>{signed(gap)}</b></td>
      </tr>
    {/each}
  </tbody>
</table>
<div class="share stack">
  <p class="line" bind:this={line}>
    {#each parts as part, place (place)}{#if typeof part === "string"}{part}{:else}<span>
          {#each [...part.text] as square, hand (hand)}<i style:background={SQUARES[square]}>
              {square}
            </i>{/each}
        </span>{/if}{/each}
  </p>
  <Button kind="primary" icon="link" onclick={copy}>Copy to share</Button>
  <p class="soft" role="status">{outcome || "It gives away no card and no bid."}</p>
</div>

<style>
  table {
    border-collapse: collapse;
    text-align: right;
  }
  th {
    font-weight: 400;
  }
  th:first-child {
    text-align: left;
  }
  tbody tr {
    height: 34px;
    border-top: 1px solid var(--line);
  }
  .share {
    gap: 8px;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--night);
    text-align: center;
  }
  .line span {
    display: inline-block;
    white-space: pre;
  }
  i {
    display: inline-block;
    width: 1em;
    height: 1em;
    margin: 0 1px -0.15em;
    overflow: hidden;
    border-radius: 3px;
    text-indent: 2em;
  }
  .line {
    text-wrap: balance;
    user-select: all;
  }
</style>
