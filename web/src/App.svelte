<script lang="ts">
  import { player } from "./api/player.svelte";
  import { Refusal } from "./api/transport";
  import { worded } from "./app/terms";
  import DeadEnd from "./ui/DeadEnd.svelte";
  import { currentRoute } from "./app/router.svelte";
  import { ROUTES } from "./routes";
  import { watchTurns } from "./screens/turns.svelte";
  import { settings } from "./app/settings.svelte";
  import { TABLE_KINDS } from "./table-kinds";
  import { useKinds } from "./tables/kinds";

  useKinds(TABLE_KINDS);
  const loaded = player.load();
  const route = $derived(currentRoute(ROUTES));
  watchTurns();

  $effect(() => {
    const root = document.documentElement;
    Object.assign(root.dataset, { cloth: settings.cloth, back: settings.back });
    root.classList.toggle("four-colour", settings.fourColour);
    root.classList.toggle("left-handed", settings.leftHanded);
    const night = getComputedStyle(root).getPropertyValue("--night");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", night);
  });
</script>

{#if route}
  {#key route.path}
    {#await Promise.all([route.target(), loaded]) then [{ default: Screen }]}
      <Screen {...route.params} />
    {:catch error}
      <DeadEnd
        title="Spades did not load"
        text={error instanceof Refusal ? worded(error.text) : "Part of the page did not arrive."}
        retry
      />
    {/await}
  {/key}
{:else}
  <DeadEnd title="Nothing here" text="This address leads to no screen." />
{/if}
