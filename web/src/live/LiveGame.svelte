<!-- @component A game in progress: the table, wired to its socket, with the sheets that open over it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameShown, Snapshot } from "../api/messages";
  import { settings } from "../app/settings.svelte";
  import { sound } from "../app/sounds";
  import { worded } from "../app/words";
  import Ending from "../learn/help/Ending.svelte";
  import { Help } from "../learn/help/help.svelte";
  import HelpNote from "../learn/help/HelpNote.svelte";
  import HelpTools from "../learn/help/HelpTools.svelte";
  import { purposeOf } from "../learn/help/purpose";
  import ReviewLink from "../learn/help/ReviewLink.svelte";
  import Button from "../ui/Button.svelte";
  import { offerFocus } from "../ui/focus";
  import Problem from "../ui/Problem.svelte";
  import { PACES } from "../table/beats";
  import type { Connection } from "../table/connection.svelte";
  import Countdown from "../table/Countdown.svelte";
  import { seatingAt } from "../seats/seating";
  import Seal from "../table/Seal.svelte";
  import Summary from "../table/Summary.svelte";
  import Table from "../table/Table.svelte";
  import TableSheets, { type SheetName } from "./TableSheets.svelte";
  import { witness } from "../table/witness.svelte";

  interface Props {
    connection: Connection;
    snapshot: Snapshot;
    game: GameShown;
    onlobby: () => void;
  }

  let { connection, snapshot, game, onlobby }: Props = $props();

  const seating = $derived(seatingAt(snapshot));
  const me = $derived(snapshot.people.find(({ id }) => id === snapshot.me));
  const problem = $derived(
    connection.online ? connection.problem : "Reconnecting… Your game is saved.",
  );
  const said = $derived(
    Object.fromEntries(snapshot.people.map(({ id, seat }) => [seat, connection.said[id]])),
  );
  const over = $derived(game.hand.phase === "over" && connection.playback.settled);
  const awaited = $derived(
    snapshot.people.filter(({ seat, away, ready }) => seat && !away && !ready),
  );

  const help = new Help(() => snapshot);
  const ends = $derived(snapshot.kind !== "play" && snapshot.coach?.finished);

  let sheet = $state<SheetName | null>(null);
  /** The hand whose summary was closed, to look at the table. */
  let dismissed = $state("");
  const thisHand = $derived(`${game.number}/${game.hand.number}`);

  $effect(() => {
    const seen = snapshot;
    untrack(() => witness(seen));
  });

  const myTurn = $derived(!!game.you?.legal.length);
  $effect(() => {
    if (myTurn) untrack(() => snapshot.shared && sound("turn"));
  });

  const forced = $derived(
    game.hand.phase === "play" && game.you?.legal.length === 1 ? game.you.legal[0] : null,
  );
  $effect(() => {
    const card = forced;
    if (!card || !settings.playForced || !connection.online) return;
    const timer = setTimeout(() => connection.act(card), PACES[settings.speed].move);
    return () => clearTimeout(timer);
  });
</script>

{#snippet nav()}
  <Button kind="quiet" icon="menu" label="Menu" onclick={() => (sheet = "menu")} />
  <Button kind="quiet" icon="book" label="Rules in force" onclick={() => (sheet = "rules")} />
  <Button
    kind="quiet"
    icon="cards"
    label={worded("Last trick")}
    onclick={() => (sheet = "trick")}
  />
  <Button kind="quiet" icon="chart" label="Score sheet" onclick={() => (sheet = "scores")} />
{/snippet}

{#snippet clock()}
  {#if connection.deadline && connection.playback.settled}
    <Countdown
      deadline={connection.deadline}
      most={over ? undefined : (snapshot.turn_seconds ?? undefined)}
    />
  {/if}
{/snippet}

{#snippet note()}<HelpNote {help} {seating} />{/snippet}

{#snippet ending()}<Ending {snapshot} />{/snippet}

{#snippet tools()}
  <HelpTools {help} settled={connection.playback.settled} />
  {#if snapshot.shared}
    {#if game.you}<Button
        size="small"
        icon="chat"
        label="Say something"
        onclick={() => (sheet = "phrases")}
      />{/if}
    <Button size="small" icon="people" label="People" onclick={() => (sheet = "people")} />
    {#if !game.you}<p class="pill">You are watching</p>{/if}
    {#if !over}{@render clock()}{/if}
  {/if}
{/snippet}

{#snippet centre()}
  {#if snapshot.kind === "play" && !game.sheet.length && !game.hand.last_trick && !game.hand.trick}
    <Seal hasBidding={game.hand.has_bidding} onask={() => (sheet = "deals")} />
  {/if}
  {#if over && dismissed === thisHand}<Button
      kind="primary"
      onclick={() => (dismissed = "")}
      {@attach offerFocus}
    >
      Show the score
    </Button>{/if}
{/snippet}

{#snippet onward()}
  {#if game.winner}<Button href="#/">Home</Button>{/if}
  {#if game.you && !me?.ready}
    <Button
      kind="primary"
      onclick={() => connection.send({ type: "ready", state: snapshot.state })}
    >
      {game.winner ? "Play again" : "Next hand"}
    </Button>
  {:else}
    <p class="soft waiting" role="status">
      Waiting for {awaited.map(({ name }) => name).join(", ") || "the players"}
      {@render clock()}
    </p>
  {/if}
{/snippet}

<Table
  {game}
  {seating}
  {problem}
  {said}
  {nav}
  {tools}
  {centre}
  note={help.hasNote ? note : undefined}
  marks={help.marks}
  purpose={purposeOf(snapshot)}
  onact={(...actions) => connection.act(...actions)}
  onlook={() => connection.send({ type: "look", hand_number: game.hand.number })}
/>

{#if sheet}
  <TableSheets bind:sheet {connection} {snapshot} {game} {seating} />
{:else if over && dismissed !== thisHand}
  <Summary {game} {seating} footer={ends ? ending : onward} onclose={() => (dismissed = thisHand)}>
    <Problem text={problem} />
    <ReviewLink {snapshot} />
    {#if game.winner}
      <div class="row">
        <Button size="small" icon="shield" onclick={() => (sheet = "deals")}>
          Check the deals
        </Button>
        {#if snapshot.shared}<Button size="small" icon="people" onclick={onlobby}>
            Seats and rules
          </Button>{/if}
      </div>
    {/if}
  </Summary>
{/if}

<style>
  .waiting {
    align-self: center;
    text-align: center;
  }
</style>
