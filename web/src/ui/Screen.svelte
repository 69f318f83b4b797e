<!-- @component The frame of every screen but the table: a way back, a title, a column, and a footer that stays in view. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";

  interface Props {
    title: string;
    back?: string;
    wide?: boolean;
    actions?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let { title, back = "#/", wide, actions, footer, children }: Props = $props();
</script>

<svelte:head><title>{title} · Spades</title></svelte:head>

<main class={{ wide }}>
  <header>
    <Button kind="quiet" icon="back" label="Back" href={back} />
    <h1 class="two-lines" tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
    {@render actions?.()}
  </header>
  <div class="content stack">{@render children()}</div>
  {#if footer}<footer class="stack">{@render footer()}</footer>{/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
    padding-top: env(safe-area-inset-top);
    --edge: max(14px, env(safe-area-inset-left), env(safe-area-inset-right));
    --gutter: max(var(--edge), (100% - 37.5rem) / 2);
    background: radial-gradient(900px 380px at 50% -80px, var(--felt), #0000) no-repeat;
    /* A name may be one long word. */
    overflow-wrap: break-word;
  }
  .wide {
    --gutter: max(var(--edge), (100% - 60rem) / 2);
  }
  header {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-left: -10px;
    padding: clamp(8px, 3vh - 12px, 28px) var(--gutter) 10px;
  }
  h1 {
    flex: 1;
    font-size: 1.5rem;
    line-height: 1.25;
  }
  .content {
    gap: 16px;
    padding: 0 var(--gutter) max(20px, env(safe-area-inset-bottom));
  }
  footer {
    position: sticky;
    bottom: 0;
    gap: 8px;
    padding: 12px max(14px, (100% - 37.5rem) / 2) max(14px, env(safe-area-inset-bottom));
    background: var(--night);
    box-shadow: 0 -8px 12px var(--night);
  }
  footer:not(:has(*)) {
    display: none;
  }
  @media (max-width: 640px) {
    .content {
      flex: 1;
    }
  }
  @media (max-height: 450px) {
    footer {
      gap: 2px;
      padding-block: 4px max(6px, env(safe-area-inset-bottom));
    }
    footer > :global(.button.large) {
      --height: var(--touch);
    }
  }
</style>
