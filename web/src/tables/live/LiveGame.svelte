<!-- @component A game in progress: the table, wired to its socket, with the sheets that open over it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameShown, Seat, Snapshot } from "../../api/messages";
  import { knewOldDefaults, settings } from "../../app/settings.svelte";
  import { term } from "../../app/terms";
  import { capitalised, SEAT_NAMES } from "../../app/words";
  import { Help } from "../help/help.svelte";
  import HelpNote from "../help/HelpNote.svelte";
  import HelpTools from "../help/HelpTools.svelte";
  import Button from "../../ui/Button.svelte";
  import { offerFocus } from "../../ui/focus";
  import Notice from "../../ui/Notice.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Asking from "../Asking.svelte";
  import type { Connection } from "../connection.svelte";
  import Countdown from "../Countdown.svelte";
  import Ending from "../Ending.svelte";
  import { seatingAt } from "../../seats/seating";
  import Seal from "../Seal.svelte";
  import SeatRequest from "../SeatRequest.svelte";
  import Summary from "../Summary.svelte";
  import Table from "../Table.svelte";
  import { kindOf } from "../kinds";
  import { rulesChange } from "../news";
  import { autoplay } from "./autoplay.svelte";
  import Cover from "./Cover.svelte";
  import { giveCues } from "./cues.svelte";
  import Onward from "./Onward.svelte";
  import SharedTools from "./SharedTools.svelte";
  import TableSheets, { type SheetName } from "./TableSheets.svelte";
  import { heldUpBy } from "./waiting.svelte";
  import { witness } from "../witness.svelte";

  interface Props {
    connection: Connection;
    snapshot: Snapshot;
    game: GameShown;
    onlobby: () => void;
  }

  let { connection, snapshot, game, onlobby }: Props = $props();

  const NEW_DEFAULTS = "New: one tap plays a card, and forced cards play themselves. See the Menu.";

  const kind = $derived(kindOf(snapshot));
  /** Where one device goes round, the table stays turned to whoever had it last. */
  let lastHolder = $state<Seat>();
  $effect(() => {
    if (game.you) lastHolder = game.you.seat;
  });
  const bottom = $derived(snapshot.one_device ? (game.you?.seat ?? lastHolder) : undefined);
  const nextUp = $derived.by(() => {
    const { turn, last_trick } = game.hand;
    const isLastCard = last_trick?.number === game.rules.hand_size - 1;
    const isPerson = snapshot.people.some(({ seat, bot_playing }) => seat === turn && !bot_playing);
    return isPerson && !isLastCard ? turn : null;
  });
  const seating = $derived(
    seatingAt(snapshot, { byCompass: kind.compassNames, bottom, emblem: settings.emblem }),
  );
  const me = $derived(snapshot.people.find(({ id }) => id === snapshot.me));
  const problem = $derived(
    connection.online
      ? (connection.problem ?? connection.warning)
      : (connection.whyLost ?? "Reconnecting… Your game is saved."),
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
  const ends = $derived(snapshot.status === "finished");

  let sheet = $state<SheetName | null>(null);
  /** The hand whose summary was closed, to look at the table. */
  let dismissed = $state("");
  const thisHand = $derived(`${game.number}/${game.hand.number}`);

  $effect(() => {
    const seen = snapshot;
    untrack(() => witness(seen));
  });

  giveCues(() => ({ snapshot, over }));

  $effect(() => {
    if (untrack(knewOldDefaults)) connection.tell(NEW_DEFAULTS);
  });

  const myTurn = $derived(!!game.you?.legal.length);
  /** The state of this player's timed turn, once the plays before it have been shown. */
  const timedTurn = $derived(
    myTurn && snapshot.turn_seconds && connection.online && snapshot.state,
  );
  $effect(() => {
    const state = timedTurn;
    if (state) untrack(() => connection.send({ type: "seen", state }));
  });

  const forced = autoplay(() => ({ connection, snapshot, isHeld: !!(help.guide || help.answer) }));
  const heldUp = heldUpBy(() => snapshot);
  const stoodIn = $derived(snapshot.shared && me?.bot_playing && game.hand.phase !== "over");
  const mustAnswer = $derived(snapshot.seat_request?.awaited.some((id) => id === snapshot.me));
  const hasNote = $derived(help.hasNote || snapshot.seat_request || heldUp.person || stoodIn);

  function skip() {
    if (forced.card && snapshot.people.length === 1) connection.act(forced.card);
    else connection.playback.skip();
  }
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

{#snippet note()}
  {#if snapshot.seat_request && (mustAnswer || !(heldUp.person || stoodIn))}
    <SeatRequest {connection} {snapshot} />
  {:else if heldUp.person}
    {const { id, name, away } = $derived(heldUp.person)}
    <Asking text={away ? `${name} is away. The table waits.` : `Still waiting for ${name}.`}>
      <Button size="small" onclick={() => connection.send({ type: "stand-in", person: id })}>
        Let a bot play for them
      </Button>
    </Asking>
  {:else if stoodIn}
    <Asking text="A bot is playing for you.">
      <Button size="small" kind="primary" onclick={() => connection.send({ type: "resume" })}>
        Play my own cards
      </Button>
    </Asking>
  {:else}
    <HelpNote {help} {seating} />
  {/if}
{/snippet}

{#snippet ending()}<Ending {snapshot} />{/snippet}

{#snippet claim()}
  <Button kind="primary" size="small" icon="flag" onclick={() => help.claim()}>Claim</Button>
{/snippet}

{#snippet cover()}
  {#key nextUp}
    {#if nextUp}
      {const seat = $derived(nextUp)}
      <Cover
        next={seating.of(seat)}
        onreveal={() => connection.send({ type: "reveal", state: snapshot.state, seat })}
      />
    {/if}
  {/key}
{/snippet}

{#snippet tools()}
  <HelpTools {help} settled={connection.playback.settled} />
  {#if snapshot.shared}
    <SharedTools {connection} {snapshot} onopen={(name) => (sheet = name)} />
    {#if !over}{@render clock()}{/if}
  {:else if snapshot.one_device}
    <Button size="small" disabled={!myTurn} onclick={() => connection.send({ type: "cover" })}>
      Cover my cards
    </Button>
  {/if}
{/snippet}

{#snippet centre()}
  {#if snapshot.paused}
    <div class="paper paused stack">
      <p role="status">{snapshot.paused}</p>
      {#if ends}<Ending {snapshot} />{/if}
    </div>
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
  note={hasNote ? note : undefined}
  offer={myTurn && snapshot.coach?.can_claim ? claim : undefined}
  cover={snapshot.one_device ? cover : undefined}
  forced={forced.card}
  onskip={skip}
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
    <Notice text={snapshot.paused || nextGame || connection.news} />
    <SeatRequest {connection} {snapshot} />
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
    z-index: 5;
    gap: 8px;
    min-width: 13em;
    padding: 0.6em 1em;
    border-radius: var(--radius);
    text-align: center;
  }
</style>
