<script lang="ts">
  import { player } from "../api/player.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { inFull, type Options } from "./setup.svelte";

  let { rules = $bindable() }: { rules: Options } = $props();

  const target = $derived(Number(inFull(rules).target));
  const usual = player.catalogue.options
    .find(({ id }) => id === "target")!
    .choices.map(({ value }) => Number(value));
  const targets = $derived(usual.includes(target) ? usual : [...usual, target]);
</script>

<div>
  <span aria-hidden="true">Play to</span>
  <Segmented
    bare
    label="Play to"
    value={target}
    options={targets.map((value) => ({ value, label: String(value) }))}
    onchange={(target) => (rules = { ...rules, target })}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 14px;
    padding-left: 6px;
    font-weight: 500;
  }
</style>
