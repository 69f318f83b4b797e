<!-- @component A game in progress: the table, wired to its socket, with the sheets that open over it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameShown, Snapshot } from "../../api/messages";
  import { cue } from "../../app/cues";
  import { settings } from "../../app/settings.svelte";
  import { sound } from "../../app/sounds";
  import { term } from "../../app/terms";
  import { capitalised, SEAT_NAMES } from "../../app/words";
  import { Help } from "../help/help.svelte";
  import HelpNote from "../help/HelpNote.svelte";
  import HelpTools from "../help/HelpTools.svelte";
  import Button from "../../ui/Button.svelte";
  import { offerFocus } from "../../ui/focus";
  import Notice from "../../ui/Notice.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { PACES } from "../beats";
  import type { Connection } from "../connection.svelte";
  import Countdown from "../Countdown.svelte";
  import { seatingAt } from "../../seats/seating";
  import Seal from "../Seal.svelte";
  import Summary from "../Summary.svelte";
  import Table from "../Table.svelte";
  import { kindOf } from "../kinds";
  import { rulesChange } from "../news";
  import Onward from "./Onward.svelte";
  import TableSheets, { type SheetName } from "./TableSheets.svelte";
  import { witness } from "../witness.svelte";

  interface Props {
    connection: Connection;
    snapshot: Snapshot;
    game: GameShown;
    onlobby: () => void;
  }

  let { connection, snapshot, game, onlobby }: Props = $props();

  const kind = $derived(kindOf(snapshot));
  const seating = $derived(seatingAt(snapshot, kind.compassNames));
  const me = $derived(snapshot.people.find(({ id }) => id === snapshot.me));
  const problem = $derived(
    connection.online ? connection.problem : "Reconnecting… Your game is saved.",
  );
  const said = $derived(
    Object.fromEntries(snapshot.people.map(({ id, seat }) => [seat, connection.said[id]])),
  );
  const over = $derived(game.hand.phase === "over" && connection.playback.settled);
  /** What has changed since a finished game. It stays, for those who were away when it did. */
  const nextGame = $derived.by(() => {
    if (!game.winner || !me || snapshot.locked) return null;
    const moved = me.seat !== (game.you?.seat ?? null);
    const seat = me.seat ? `You sit ${SEAT_NAMES[me.seat]}` : "You have no seat";
    const changes = [rulesChange(game.rules, snapshot.rules), moved && `${seat} in the next game.`];
    return changes.filter(Boolean).join(" ");
  });

  /** Nothing is on the cloth yet: no card, and no talk. */
  const isFresh = $derived.by(() => {
    const { trick, last_trick, seats } = game.hand;
    return !(game.sheet.length || trick || last_trick || seats.some(({ said }) => said));
  });

  const help = new Help(() => snapshot);
  const round = $derived(kind.series && `${capitalised(kind.series.noun)} ${game.number}`);
  const isLast = $derived(game.number >= (kind.series?.length(snapshot) ?? 0));
  const ends = $derived((kind.next || kind.Ending) && snapshot.coach?.finished && isLast);

  let sheet = $state<SheetName | null>(null);
  /** The hand whose summary was closed, to look at the table. */
  let dismissed = $state("");
  const thisHand = $derived(`${game.number}/${game.hand.number}`);

  $effect(() => {
    const seen = snapshot;
    untrack(() => witness(seen));
  });

  /** A game's end is cued as it happens, and not again each time that its summary opens. */
  let underWay = false;
  $effect(() => {
    const { winner, you } = game;
    if (!winner) underWay = true;
    if (!(winner && over && underWay)) return;
    underWay = false;
    untrack(() => cue(!you || winner.includes(you.seat) ? "won" : "lost"));
  });

  const myTurn = $derived(!!game.you?.legal.length);
  $effect(() => {
    if (myTurn) untrack(() => snapshot.shared && sound("turn"));
  });

  /** The state of this player's timed turn, once the plays before it have been shown. */
  const timedTurn = $derived(
    myTurn && snapshot.turn_seconds && connection.online && snapshot.state,
  );
  $effect(() => {
    const state = timedTurn;
    if (state) untrack(() => connection.send({ type: "seen", state }));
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
    label="Last {term('trick')}"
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

{#snippet ending()}
  {#if kind.next}
    {const { text, href } = $derived(kind.next(snapshot))}
    <Button href="#/">Home</Button>
    <Button kind="primary" {href}>{text}</Button>
  {:else}
    <kind.Ending {snapshot} />
  {/if}
{/snippet}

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
    {#if me && snapshot.free_seat}
      <Button
        kind="primary"
        size="small"
        onclick={() => connection.send({ type: "join", name: me.name, seat: snapshot.free_seat })}
      >
        Take my seat back
      </Button>
    {:else if !game.you}
      <p class="pill">You are watching</p>
    {/if}
    {#if !over}{@render clock()}{/if}
  {/if}
{/snippet}

{#snippet centre()}
  {#if snapshot.paused}
    <p class="paper paused" role="status">{snapshot.paused}</p>
  {:else if kind.sealed && isFresh}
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

{#snippet onward()}<Onward {connection} {snapshot} {clock} />{/snippet}

<Table
  {game}
  {seating}
  {problem}
  news={connection.news}
  {said}
  {nav}
  {tools}
  {centre}
  note={help.hasNote ? note : undefined}
  marks={help.marks}
  {round}
  purpose={kind.purpose?.(snapshot)}
  onact={(...actions) => connection.act(...actions)}
  onlook={() => connection.send({ type: "look", hand_number: game.hand.number })}
/>

{#if sheet}
  <TableSheets bind:sheet {connection} {snapshot} {game} {seating} />
{:else if over && dismissed !== thisHand}
  <Summary
    title={round}
    {game}
    {seating}
    footer={ends ? ending : onward}
    onclose={() => (dismissed = thisHand)}
  >
    <Problem text={problem} />
    <Notice text={nextGame || connection.news} />
    {#each kind.summary ?? [] as Part (Part)}<Part {snapshot} />{/each}
    {#if game.winner && !round}
      <Button icon="shield" onclick={() => (sheet = "deals")}>Check the deals</Button>
      {#if snapshot.shared && !snapshot.locked}
        <Button icon="people" onclick={onlobby}>Seats and rules</Button>
      {/if}
    {/if}
  </Summary>
{/if}

<style>
  .paused {
    padding: 0.6em 1em;
    border-radius: var(--radius);
    text-align: center;
  }
</style>
