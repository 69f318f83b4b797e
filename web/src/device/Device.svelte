<!-- @component The page on a device: its first download and start, the app, or why it has stopped. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { player } from "../api/player.svelte";
  import { useTransport } from "../api/transport";
  import { currentRoute } from "../app/router.svelte";
  import Waiting from "../ui/Waiting.svelte";
  import Halted from "./Halted.svelte";
  import { askToPersist } from "./installing.svelte";
  import { started } from "./launch";
  import { ownApp } from "./own-app.svelte";
  import { status } from "./status.svelte";
  import { canDrawAtOnce } from "./transport";

  let { App }: { App: Component } = $props();

  useTransport(ownApp);
  const atOnce = canDrawAtOnce();
  const checking = $derived(!!status.halt && !!currentRoute({ "/check": true }));
  void started.then(() => Promise.all([askToPersist(), atOnce && player.refresh()]));
</script>

{#if !status.halt && (atOnce || status.running)}
  <App />
  {#if !status.running}
    <div class="starting" role="progressbar" aria-label="Waking the bots"></div>
  {/if}
{:else if checking}
  {#await import("./Check.svelte") then { default: Check }}<Check />{/await}
{:else}
  <main>
    <img src="./icon.svg" alt="" width="96" height="96" />
    {#if status.halt}
      <Halted {...status.halt} />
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
      {#if status.downloading || status.justDownloaded}
        <p class="soft">
          This happens once. After it, the whole game is here, with no signal needed.
        </p>
      {/if}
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
  main :global(h1) {
    font-size: 2rem;
  }
  /* A line along the top edge, which covers nothing on any screen. */
  .starting {
    position: fixed;
    z-index: 20;
    inset: env(safe-area-inset-top) 0 auto;
    height: 3px;
    background: var(--accent);
    transform-origin: left;
    animation: fill 8s 0.5s both cubic-bezier(0.1, 0.8, 0.2, 1);
  }
  @keyframes fill {
    from {
      scale: 0 1;
    }
  }
</style>
