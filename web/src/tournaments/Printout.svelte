<!-- @component Pages to print, shown as they will be, under a bar that is not printed. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../ui/Button.svelte";

  let { title, back, children }: { title: string; back: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Spades</title></svelte:head>

<main class="paper printout">
  <header class="row">
    <Button kind="quiet" icon="back" label="Back" href={back} />
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
    <Button kind="primary" onclick={() => print()}>Print</Button>
  </header>
  {@render children()}
</main>

<style>
  main {
    --ground: #fff;
    --surface: #fff;
    --line: #0004;
    --row: 1.6rem;
    min-height: 100dvh;
    padding: max(8px, env(safe-area-inset-top)) max(14px, (100% - 48rem) / 2) 24px;
  }
  header {
    margin-bottom: 16px;
  }
  h1 {
    flex: 1;
    font-size: 1.3rem;
  }
  @media print {
    :global(html:has(.printout)) {
      color-scheme: light;
      background: #fff;
      font-size: 14px;
    }
    main {
      min-height: 0;
      padding: 0;
    }
    header {
      display: none;
    }
  }
</style>
