<!-- @component Home's line about this device: whether it is ready offline, an update, installing. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import { applyUpdate } from "./caching";
  import { installing } from "./installing.svelte";
  import { status } from "./status.svelte";

  let open = $state(false);
  const show = () => (open = true);
</script>

<div class={["row", { news: status.justDownloaded || status.updateWaiting }]} role="status">
  {#if status.offlineReady}
    <Button kind="quiet" size="small" icon="check" onclick={show}>Ready to play offline</Button>
  {:else if status.downloadFault}
    <Button kind="quiet" size="small" icon="info" onclick={show}>Needs a connection</Button>
  {/if}
  {#if status.updateWaiting}
    <Button size="small" icon="download" onclick={applyUpdate}>Update</Button>
  {:else if status.offlineReady && !installing.done}
    <Button size="small" icon="plus" onclick={installing.offered ? installing.prompt : show}>
      Install
    </Button>
  {/if}
</div>

{#if open}
  {#await import("./DeviceSheet.svelte") then { default: DeviceSheet }}
    <DeviceSheet onclose={() => (open = false)} />
  {/await}
{/if}

<style>
  .row {
    justify-content: center;
    gap: 4px;
    margin-top: -10px;
    min-height: var(--touch);
  }
  /* On a short screen, Home's foot is out of sight. */
  .news {
    position: sticky;
    bottom: max(6px, env(safe-area-inset-bottom));
    justify-self: center;
    border-radius: var(--touch);
    background: var(--night);
  }
</style>
