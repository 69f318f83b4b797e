<!-- @component Asks for the tap that a share sheet needs, when a file was slow to make. -->
<script lang="ts">
  import { ready } from "../app/files";
  import Button from "./Button.svelte";
  import Sheet from "./Sheet.svelte";
</script>

{#if $ready}
  <Sheet title="Your file is ready" onclose={() => $ready.answer(false)}>
    <p>{$ready.name}</p>
    {#snippet footer()}
      <Button kind="primary" icon="download" onclick={() => $ready.answer(true)}>Save it</Button>
    {/snippet}
  </Sheet>
{/if}
