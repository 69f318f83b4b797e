<script lang="ts">
  import { encode } from "uqr";

  let { link }: { link: string } = $props();

  const qr = $derived(encode(link, { border: 3 }));
  const modules = $derived(
    qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg
  viewBox="0 0 {qr.size} {qr.size}"
  role="img"
  aria-label="QR code of the link"
  shape-rendering="crispEdges"
>
  <path d={modules} />
</svg>

<style>
  svg {
    display: block;
    border-radius: 10px;
    background: #fff;
    fill: #0a241f;
  }
</style>
