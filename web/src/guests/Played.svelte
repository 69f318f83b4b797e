<!-- @component Leads on to a game that was played as a guest, once History has taken it in. -->
<script lang="ts">
  import { call, type Transport } from "../api/transport";
  import { go } from "../app/router.svelte";
  import DeadEnd from "../ui/DeadEnd.svelte";
  import Screen from "../ui/Screen.svelte";
  import Waiting from "../ui/Waiting.svelte";
  import { importPlayed, playedAt } from "./played.svelte";

  let { invitation, number }: { invitation: string; number: string } = $props();

  const game = $derived(playedAt(invitation, Number(number)));
  $effect(() => {
    if (game?.id) go(`/games/${game.id}`, { replace: true });
  });
</script>

{#await importPlayed(call as Transport["call"])}
  <Screen title="Your game"><Waiting text="Adding it to History…" /></Screen>
{:then}
  {#if game?.text}
    <DeadEnd title="Not in History yet" text="This device has no room for the game." retry />
  {:else if !game?.id}
    <DeadEnd title="No such game" text="The host’s phone sent no record that Spades can read." />
  {/if}
{/await}
