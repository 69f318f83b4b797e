<!-- @component One key of a bidding panel: a radio button that looks like a tile. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    /** A word under the label. */
    note?: string | null;
    /** Why it cannot be bid. It can still be chosen, so that the panel can say why. */
    refusal?: string | null;
  }

  let { label, note, refusal, ...rest }: Props = $props();
</script>

<label>
  <input type="radio" class="over-label" aria-disabled={!!refusal} title={refusal} {...rest} />
  {label}
  {#if note}<small>{note}</small>{/if}
</label>

<style>
  label {
    position: relative;
    display: grid;
    place-content: center;
    height: clamp(var(--touch), 5.4vh, 56px);
    border-radius: 10px;
    background: var(--raised);
    font-size: 1.12em;
    font-weight: 600;
    line-height: 1;
    text-align: center;
  }
  label:has(:checked) {
    color: var(--on-accent);
    background: var(--accent);
  }
  label:has([aria-disabled="true"]) {
    color: #17261f66;
    background: none;
    font-weight: 400;
  }
  label:has([aria-disabled="true"]:checked) {
    box-shadow: inset 0 0 0 2px var(--bad);
  }

  small {
    font-size: 0.6em;
    font-weight: 500;
    white-space: nowrap;
  }
  input {
    outline-offset: 0;
  }
</style>
