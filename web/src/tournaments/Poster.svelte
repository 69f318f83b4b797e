<!-- @component The standings and the bracket as one drawing, which it hands on as a PNG file. -->
<script lang="ts">
  import type { TournamentShown } from "../api/messages";
  import { signed } from "../app/words";
  import BracketLines from "./BracketLines.svelte";
  import { fitted, layOut, PAPER } from "./layout";
  import { pairName, tieLine } from "./words";

  let { shown, onready }: { shown: TournamentShown; onready: (file: File) => void } = $props();

  const [HEAD, ROW, MARGIN] = [104, 36, 24];
  /** Safari draws nothing on a canvas of more than 16 million pixels. */
  const MOST_PIXELS = 16_000_000;
  const { settings, standings, champion, heading } = $derived(shown);
  const layout = $derived(layOut(shown.bracket));
  const width = $derived(Math.max(560, layout.width + MARGIN));
  const top = $derived(HEAD + 16 + layout.height);
  const height = $derived(top + (standings.length && ROW * (standings.length + 1)) + 12);
  const headlines = $derived([
    { size: 20, y: 38, fill: "#fff", words: settings.name },
    {
      size: 28,
      y: 78,
      fill: "#f2c66d",
      words: champion === null ? heading : `Champions: ${pairName(shown, champion)}`,
    },
  ]);

  function paint(svg: SVGSVGElement) {
    const image = new Image();
    const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
    const size = { width: Math.floor(width * scale), height: Math.floor(height * scale) };
    image.onload = () => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      canvas.getContext("2d")!.drawImage(image, 0, 0, size.width, size.height);
      canvas.toBlob(
        (blob) => blob && onready(new File([blob], "spades-tournament.png", { type: blob.type })),
      );
    };
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  }
</script>

{#snippet figures(cells: (string | number)[])}
  {#each cells as cell, at (at)}
    <text x={width - MARGIN - 60 * (cells.length - 1 - at)} text-anchor="end">{cell}</text>
  {/each}
{/snippet}

<svg
  {width}
  {height}
  viewBox="0 0 {width} {height}"
  role="img"
  aria-label="The picture"
  font-family="system-ui, sans-serif"
  {@attach paint}
>
  <rect {width} {height} fill={PAPER.ground} />
  <rect {width} height={HEAD} fill={PAPER.accent} />
  {#each headlines as { size, y, fill, words } (y)}
    {const room = $derived(width - 2 * MARGIN)}
    {const { text, textLength } = $derived(fitted(words, room / (0.6 * size), room))}
    <text
      x={MARGIN}
      {y}
      {fill}
      font-size={size}
      font-weight="600"
      {textLength}
      lengthAdjust="spacingAndGlyphs"
    >
      {text}
    </text>
  {/each}
  <g transform="translate(4 {HEAD + 12})"><BracketLines {shown} {layout} /></g>
  {#if standings.length}
    <g transform="translate(0 {top + 16})" font-size="14" font-weight="600" fill={PAPER.accent}>
      <text x={MARGIN}>Standings</text>
      {@render figures(["Won", "Lost", "+/−"])}
    </g>
  {/if}
  {#each standings as line, at (line.pair)}
    {const { text, textLength } = $derived(fitted(pairName(shown, line.pair), 34, 300))}
    <g transform="translate(0 {top + 10 + ROW * (at + 1)})" font-size="15" fill={PAPER.ink}>
      <path d="M{MARGIN} -19H{width - MARGIN}" stroke={PAPER.line} />
      <text x={MARGIN}>{at + 1}</text>
      <text x={MARGIN + 28} {textLength} lengthAdjust="spacingAndGlyphs">{text}</text>
      <text x={MARGIN + 28} y="12" font-size="10" fill={PAPER.soft}>{tieLine(line)}</text>
      {@render figures([line.wins, line.losses, signed(line.scored - line.conceded)])}
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
