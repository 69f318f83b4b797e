<!-- @component A suit's pip, the size and colour of the text around it. -->
<script lang="ts">
  import { PIPS } from "./cards";

  let { suit }: { suit: string } = $props();
</script>

<svg viewBox="-52 -52 104 104" aria-hidden="true"><path d={PIPS[suit]} /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.14em;
    fill: currentColor;
  }
</style>
