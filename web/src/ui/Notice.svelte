<!-- @component Says what has changed, when something has. -->
<script lang="ts">
  let { text }: { text?: string | null } = $props();
</script>

{#if text}<p role="status">{text}</p>{/if}

<style>
  p {
    padding: 10px 14px;
    border-radius: 12px;
    color: #2a1e05;
    background: #ffe6a3;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
