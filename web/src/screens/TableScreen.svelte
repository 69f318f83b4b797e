<!-- @component A live table: the lobby until a game starts, then the game. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { Connection } from "../table/connection.svelte";
  import LiveGame from "../live/LiveGame.svelte";
  import Screen from "../ui/Screen.svelte";
  import DeadEnd from "./DeadEnd.svelte";

  let { code }: { code: string } = $props();

  const connection = new Connection(untrack(() => code));
  onDestroy(() => connection.close());

  const snapshot = $derived(connection.playback.shown);
  /** The finished game that this person has put aside, to rearrange the table. */
  let putAside = $state<number>();
</script>

{#if connection.ended}
  <DeadEnd title="No seat here" text={connection.problem ?? "This table has closed."} />
{:else if !snapshot}
  {#if !connection.online}
    <Screen title="The table">
      <p class="panel" role="status">{connection.problem ?? "Connecting to the server…"}</p>
    </Screen>
  {/if}
{:else if snapshot.game && snapshot.me !== null && snapshot.game.number !== putAside}
  <LiveGame
    {connection}
    {snapshot}
    game={snapshot.game}
    onlobby={() => (putAside = snapshot.game?.number)}
  />
{:else}
  {#await import("../friends/Lobby.svelte") then { default: Lobby }}
    <Lobby {connection} {snapshot} />
  {/await}
{/if}
