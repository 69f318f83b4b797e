<!-- @component How the table and the cards look. -->
<script lang="ts">
  import { BACKS, CLOTHS, settings } from "../app/settings.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import Switch from "../ui/Switch.svelte";
  import Swatches from "./Swatches.svelte";
</script>

<Swatches label="Cloth" looks={CLOTHS} bind:value={settings.cloth}>
  {#snippet sample(cloth)}<span class="cloth" data-cloth={cloth}></span>{/snippet}
</Swatches>
<Swatches label="Card backs" looks={BACKS} bind:value={settings.back}>
  {#snippet sample(back)}<span class="back" data-back={back}><CardBack /></span>{/snippet}
</Swatches>
<Switch
  label="Four-colour deck"
  hint="Blue diamonds and green clubs"
  bind:checked={settings.fourColour}
/>

<style>
  .cloth {
    width: 50px;
    height: 34px;
    border: 3px solid #3a291e;
    border-radius: 17px;
    background: radial-gradient(var(--felt-light), var(--felt));
  }
  .back {
    width: 40px;
  }
</style>
