<!-- @component The way back to the tables on other phones where this player has a place. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import Tile from "../ui/Tile.svelte";
  import { visits } from "./visits.svelte";

  let { most }: { most?: number } = $props();

  const places = $derived(visits.places.filter(({ host }) => host).slice(0, most));
</script>

{#each places as place (place.invitation)}
  <div>
    <Tile
      icon="people"
      title="{place.host}’s table"
      line="On their phone"
      href="#/t/{place.invitation}"
    />
    <Button
      kind="quiet"
      icon="close"
      label="Hide {place.host}’s table"
      onclick={() => (place.host = undefined)}
    />
  </div>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
