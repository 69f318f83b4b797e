<!-- @component Home's line about this device: whether it is ready offline, an update, installing. -->
<script lang="ts">
  import { player } from "../api/player.svelte";
  import { call } from "../api/transport";
  import Button from "../ui/Button.svelte";
  import { applyUpdate } from "./caching";
  import { installing } from "./installing.svelte";
  import { status } from "./status.svelte";

  let open = $state(false);
  const show = () => (open = true);

  /** On an iPhone the installed app has storage of its own, with none of Safari's games in it. */
  const isNewlyInstalled = async () =>
    installing.onIos &&
    installing.done &&
    !player.home.tables.length &&
    !(await call("list_games", { limit: 1 })).total;
</script>

{#await isNewlyInstalled() then isNew}
  {#if isNew}
    <div class="panel stack arrived">
      <p>Played in Safari before? Save a backup there, under History, and restore it here.</p>
      <Button icon="upload" href="#/backup">Bring my games</Button>
    </div>
  {/if}
{/await}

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
  .arrived {
    order: -1;
  }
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
