<!-- @component Moments, stamped on the cloth for a breath. The table's log speaks them. -->
<script lang="ts">
  import { fade } from "svelte/transition";
  import { motion } from "../app/settings.svelte";
  import Burst from "../cards/Burst.svelte";
  import type { Banner } from "./moments";

  let { banners }: { banners: Banner[] } = $props();
</script>

<div class="banners" aria-hidden="true">
  {#each banners as banner (banner)}
    <div class={["banner", { cheer: banner.cheer }]} out:fade={{ duration: motion(200) }}>
      {#if banner.cheer}<Burst />{/if}
      <p><b>{banner.title}</b>{banner.line}</p>
    </div>
  {/each}
</div>

<style>
  .banners {
    z-index: 6;
    display: grid;
    grid-area: middle;
    place-content: center;
    gap: 0.6em;
    pointer-events: none;
  }
  .banner {
    position: relative;
    display: grid;
    place-items: center;
  }
  p {
    position: relative;
    display: grid;
    max-width: 14em;
    padding: 0.5em 1.1em 0.7em;
    border: 0.2em double;
    border-radius: 0.8em;
    color: #ffe9e4;
    background: #8f2028;
    box-shadow: var(--shadow);
    line-height: 1.15;
    text-align: center;
    rotate: -4deg;
    animation: stamp 0.4s var(--ease);
  }
  .cheer p {
    color: #2a1e05;
    background: linear-gradient(160deg, #ffe6a3, #eeb84c);
    rotate: -2deg;
    animation: swell 0.5s var(--ease);
  }
  b {
    font-size: 2.1em;
    font-weight: 800;
    letter-spacing: -0.01em;
  }
  .banner:not(:only-child) b {
    font-size: 1.4em;
  }
  @keyframes stamp {
    from {
      scale: 2.2;
      opacity: 0;
    }
    55% {
      scale: 0.94;
      opacity: 1;
    }
  }
  @keyframes swell {
    from {
      scale: 0.3;
      opacity: 0;
    }
    55% {
      scale: 1.12;
    }
  }
</style>
