<!-- @component A text of the app's, in which a tap on a term says what it means. -->
<script lang="ts">
  import type { Text } from "../api/transport";
  import { worded } from "../app/terms";
  import type { Seating } from "../seats/seating";
  import { meaningOf } from "./glossary";

  let { text, seating }: { text: Text | null; seating?: Seating } = $props();

  const parts = $derived(typeof text === "string" ? [text] : (text?.parts ?? []));
  const said = $derived(worded(text, seating));
  /** The meaning on show, which goes with the text that it was asked of. */
  let asked = $state<{ of: string; meaning: string }>();
  const shown = $derived(asked?.of === said ? asked.meaning : undefined);
</script>

{#each parts as part, place (place)}
  {const words = $derived(worded({ parts: [part] }, seating))}
  {const meaning = $derived(typeof part === "string" ? undefined : meaningOf(part))}
  {#if meaning}<button
      aria-expanded={shown === meaning}
      onclick={() => (asked = shown === meaning ? undefined : { of: said, meaning })}
    >
      {words}
    </button>{:else}{words}{/if}
{/each}<span aria-live="polite">
  {#if shown}<span class="meaning" {@attach (note) => note.scrollIntoView({ block: "nearest" })}>
      {shown}
    </span>{/if}
</span>

<style>
  button {
    min-width: 0;
    min-height: 0;
    padding: 0;
    color: inherit;
    font: inherit;
    text-decoration: underline dotted var(--accent);
    text-underline-offset: 0.2em;
  }
  .meaning {
    display: block;
    margin-top: 0.35em;
    padding-left: 0.6em;
    border-left: 2px solid var(--accent);
    color: var(--ink-soft);
    font-size: 0.92em;
  }
</style>
