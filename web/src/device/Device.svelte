<!-- @component The page on a device: its first download and start, the app, or why it has stopped. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { player } from "../api/player.svelte";
  import { useTransport } from "../api/transport";
  import Waiting from "../ui/Waiting.svelte";
  import Button from "../ui/Button.svelte";
  import { askToPersist } from "./installing.svelte";
  import { started } from "./launch";
  import { status } from "./status.svelte";
  import { canDrawAtOnce, deviceTransport } from "./transport";

  let { App }: { App: Component } = $props();

  useTransport(deviceTransport(started));
  const atOnce = canDrawAtOnce();
  void started.then(() => Promise.all([askToPersist(), atOnce && player.refresh()]));
</script>

{#if !status.halt && (atOnce || status.running)}
  <App />
  {#if !status.running}
    <div class="starting"><Waiting text="Waking the bots…" /></div>
  {/if}
{:else}
  <main>
    <img src="./icon.svg" alt="" width="96" height="96" />
    {#if status.halt}
      <h1>{status.halt.title}</h1>
      <p role="alert">{status.halt.text}</p>
      <Button kind="primary" size="large" onclick={() => location.reload()}>
        {status.halt.action}
      </Button>
    {:else}
      <h1>Spades</h1>
      {#if status.downloadFault === "network"}
        <Waiting text="The connection has dropped. Trying again…" progress={status.cached} />
      {:else if status.downloadFault === "altered"}
        <Waiting
          text="The site sent a wrong file. It may be in the middle of an update. Trying again…"
          progress={status.cached}
        />
      {:else if status.downloading}
        <Waiting text="Downloading… {Math.round(status.cached * 100)}%" progress={status.cached} />
      {:else}
        <Waiting text="Setting the table…" />
      {/if}
      <p class="soft">
        This happens once. After it, the whole game is here, with no signal needed.
      </p>
    {/if}
  </main>
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 320px);
    place-content: center;
    gap: 18px;
    min-height: 100dvh;
    padding: 24px;
    background: radial-gradient(90% 55% at 50% 36%, var(--felt), var(--night));
    text-align: center;
  }
  img {
    justify-self: center;
    border-radius: 21px;
    box-shadow: var(--shadow);
  }
  h1 {
    font-size: 2rem;
  }
  .starting {
    position: fixed;
    z-index: 20;
    top: max(8px, env(safe-area-inset-top));
    left: 50%;
    padding: 4px 14px 8px;
    border-radius: var(--radius);
    background: var(--night);
    pointer-events: none;
    translate: -50%;
    animation: appear 0.3s 1.5s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
