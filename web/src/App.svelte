<script lang="ts">
  import { player } from "./api/player.svelte";
  import DeadEnd from "./screens/DeadEnd.svelte";
  import { currentRoute } from "./app/router.svelte";
  import { ROUTES } from "./routes";
  import { settings } from "./app/settings.svelte";

  const loaded = player.load();
  const route = $derived(currentRoute(ROUTES));
</script>

<div class={{ "four-colour": settings.fourColour }}>
  {#if route}
    {#key route.path}
      {#await Promise.all([route.target(), loaded]) then [{ default: Screen }]}
        <Screen {...route.params} />
      {:catch error}
        <DeadEnd title="Spades did not load" text={error.message} retry />
      {/await}
    {/key}
  {:else}
    <DeadEnd title="Nothing here" text="This address leads to no screen." />
  {/if}
</div>
