<!-- @component The ways on from a table where nothing more can be played. -->
<script lang="ts">
  import type { Snapshot } from "../api/messages";
  import Button from "../ui/Button.svelte";
  import { kindOf } from "./kinds";

  let { snapshot }: { snapshot: Snapshot } = $props();

  const kind = $derived(kindOf(snapshot));
  const next = $derived(kind.next?.(snapshot));
</script>

{#if kind.Ending}
  <kind.Ending {snapshot} />
{:else}
  <Button href="#/">Home</Button>
  {#if next}<Button kind="primary" href={next.href}>{next.text}</Button>{/if}
{/if}
