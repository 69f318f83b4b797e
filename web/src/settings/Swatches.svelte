<!-- @component One look among a few, each shown as a sample. -->
<script lang="ts" generics="Look extends string">
  import type { Snippet } from "svelte";
  import { capitalised } from "../app/words";

  interface Props {
    label: string;
    value: Look;
    looks: readonly Look[];
    sample: Snippet<[Look]>;
  }

  let { label, value = $bindable(), looks, sample }: Props = $props();
  const id = $props.id();
</script>

<div class="field" role="radiogroup" aria-labelledby={id}>
  <span {id}>{label}</span>
  <div class="swatches">
    {#each looks as look (look)}
      <label>
        <input type="radio" class="over-label" name={id} value={look} bind:group={value} />
        {@render sample(look)}
        {capitalised(look || "none")}
      </label>
    {/each}
  </div>
</div>

<style>
  .swatches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(62px, 1fr));
    gap: 4px;
  }
  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 3px;
    padding: 8px 0 4px;
    border-radius: var(--radius);
    font-size: 0.85rem;
  }
  label:has(:checked) {
    background: var(--surface);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
