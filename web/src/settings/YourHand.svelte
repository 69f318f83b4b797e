<!-- @component How the player's own cards are laid out. -->
<script lang="ts">
  import { settings, SUIT_ORDERS } from "../app/settings.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Switch from "../ui/Switch.svelte";

  /** U+FE0E keeps a phone from drawing them as emoji. */
  const SIGNS: Record<string, string> = { S: "♠", H: "♥", C: "♣", D: "♦" };
  const signs = (order: string) => [...order].map((suit) => `${SIGNS[suit]}\uFE0E`).join("");
</script>

<div>
  <Segmented
    label="Order of suits"
    bind:value={settings.suitOrder}
    options={SUIT_ORDERS.map((value) => ({ value, label: signs(value) }))}
  />
</div>
<Segmented
  label="Order of ranks"
  bind:value={settings.lowFirst}
  options={[
    { value: false, label: "High to low" },
    { value: true, label: "Low to high" },
  ]}
/>
<Switch label="Large cards" hint="With large indices" bind:checked={settings.largeCards} />
<Switch
  label="Left-handed"
  hint="Cards and main buttons keep to the left"
  bind:checked={settings.leftHanded}
/>

<style>
  div :global(label) {
    padding: 0;
    letter-spacing: -0.08em;
  }
</style>
