<!-- @component A live table: the lobby until a game starts, then the game. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { player } from "../api/player.svelte";
  import { keepAwake } from "../app/awake";
  import { settings } from "../app/settings.svelte";
  import { emblemOf } from "../seats/emblems";
  import { Connection } from "./connection.svelte";
  import { kindOf } from "./kinds";
  import LiveGame from "./live/LiveGame.svelte";
  import Screen from "../ui/Screen.svelte";
  import DeadEnd from "../ui/DeadEnd.svelte";

  let { code }: { code: string } = $props();

  const connection = new Connection(untrack(() => code));
  onDestroy(() => connection.close());
  $effect(keepAwake);

  const snapshot = $derived(connection.playback.shown);
  const Beside = $derived(snapshot && kindOf(snapshot).Beside);
  /** The finished game that this person has put aside, to rearrange the table. */
  let putAside = $state<number>();
  /** The last game that this person saw under way. A finished one means nothing to a newcomer. */
  let followed = $state<number>();
  const game = $derived(snapshot?.me === null ? null : snapshot?.game);
  const finished = $derived(!!game?.played_by.length);
  $effect(() => {
    if (game && !finished) followed = game.number;
  });
  const me = $derived(snapshot?.people.find(({ id }) => id === snapshot.me));
  /** Joining stores the name, and this tab's other screens need it too. */
  let wasAtTheDoor = false;
  $effect(() => {
    if (snapshot && !me) wasAtTheDoor = true;
    if (me && wasAtTheDoor) [player.home.profile.name, wasAtTheDoor] = [me.name, false];
  });

  const sharesAs = $derived(snapshot?.shared && connection.online && me?.id);
  /** Only a choice is sent, or a device with no emblem would undo another's. */
  let worn = "";
  $effect(() => {
    const emblem = emblemOf(settings.emblem) ? settings.emblem : "";
    if (!sharesAs || !(emblem || worn)) return;
    worn = emblem;
    untrack(
      () =>
        me?.emblem !== (emblem || null) &&
        connection.send({ type: "wear", emblem: emblem || null }),
    );
  });
  const isTheirs = $derived(!finished || !!game?.you || game?.number === followed);
</script>

{#if snapshot && Beside}<Beside {connection} {snapshot} />{/if}
{#if connection.ended}
  <DeadEnd
    title="No seat here"
    text={connection.whyLost ?? connection.problem ?? "This table has closed."}
  />
{:else if !snapshot}
  {#if !connection.online}
    <Screen title="The table">
      <p class="panel" role="status">{connection.problem ?? "Connecting to the server…"}</p>
    </Screen>
  {/if}
{:else if game && isTheirs && game.number !== putAside}
  <LiveGame {connection} {snapshot} {game} onlobby={() => (putAside = game.number)} />
{:else}
  {#await import("./lobby/Lobby.svelte") then { default: Lobby }}
    <Lobby {connection} {snapshot} />
  {/await}
{/if}
