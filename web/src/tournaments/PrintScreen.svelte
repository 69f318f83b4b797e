<!-- @component The tables, the bracket, the standings and the games, for paper. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Pending from "../ui/Pending.svelte";
  import Bracket from "./Bracket.svelte";
  import { OpenDesk } from "./desk.svelte";
  import Games from "./Games.svelte";
  import Printout from "./Printout.svelte";
  import Standings from "./Standings.svelte";
  import Tables from "./Tables.svelte";

  let { id }: { id: string } = $props();

  const desk = new OpenDesk(untrack(() => id));
  const shown = $derived(desk.fetched.value?.shown);
  desk.followFixtures();
</script>

<Printout title="The draw" back="#/tournaments/{id}">
  {#if shown && desk.rounds}
    <div>
      <h2>{shown.settings.name}</h2>
      <Tables {shown} />
      {#if shown.bracket.length}<Bracket {shown} />{/if}
      {#if shown.standings.length}<Standings {shown} rounds={desk.rounds} />{/if}
      <Games shown={{ ...shown, bracket: [] }} rounds={desk.rounds} allOpen />
    </div>
  {:else}
    <Pending request={desk.fetched} text="Opening the tournament…" />
  {/if}
</Printout>

<style>
  h2 {
    font-size: 1.8rem;
  }
  div > :global(*) {
    margin-bottom: 12px;
  }
</style>
