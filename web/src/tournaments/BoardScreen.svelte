<!-- @component The organiser's own tournament, for a big screen. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { every } from "../app/polling.svelte";
  import Pending from "../ui/Pending.svelte";
  import Screen from "../ui/Screen.svelte";
  import Board from "./Board.svelte";
  import { OpenDesk } from "./desk.svelte";

  let { id }: { id: string } = $props();

  const desk = new OpenDesk(untrack(() => id));
  desk.followFixtures();
  every(5, () => document.hidden || desk.catchUp());
</script>

{#if desk.fetched.value}
  <Board shown={desk.value.shown} rounds={desk.rounds ?? []} back="#/tournaments/{id}" />
{:else}
  <Screen title="Tournament" back="#/tournaments">
    <Pending request={desk.fetched} text="Opening the tournament…" />
  </Screen>
{/if}
