<!-- @component Says what went wrong, when something did. -->
<script lang="ts">
  import type { Text } from "../api/transport";
  import { worded } from "../app/terms";

  let { text }: { text?: Text | null } = $props();
</script>

{#if text}<p role="alert">{worded(text)}</p>{/if}

<style>
  p {
    padding: 10px 14px;
    border-radius: 12px;
    color: #7d1512;
    background: #ffe2dc;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
