<!-- @component
The table: it draws one moment of a game and reports what the player chooses. It knows no rules and
no server, so a live game, a review and a puzzle can all use it. Movement is the difference between
one `game` and the next.
-->
<script lang="ts">
  import type { Text } from "../api/transport";
  import { untrack, type Snippet } from "svelte";
  import type { Face, GameShown, Seat } from "../api/messages";
  import { cue } from "../app/cues";
  import { settings } from "../app/settings.svelte";
  import { sound } from "../app/sounds";
  import { worded } from "../app/terms";
  import { countOf } from "../app/words";
  import { cardName, fetchCourts } from "../cards/cards";
  import { fanHeight, roomFor } from "../cards/fan";
  import Pip from "../cards/Pip.svelte";
  import Button from "../ui/Button.svelte";
  import Banners from "./Banners.svelte";
  import { PACES, sameHand } from "./beats";
  import Books from "./Books.svelte";
  import Decision from "./Decision.svelte";
  import { Guard } from "./guard.svelte";
  import Hand from "./Hand.svelte";
  import { bannerFor, momentsBetween, type Banner } from "./moments";
  import { narrate, prompt } from "./narration";
  import OtherHand from "./OtherHand.svelte";
  import { Picking } from "./picking.svelte";
  import Scoreboard from "./Scoreboard.svelte";
  import type { Seating } from "../seats/seating";
  import SeatPlate from "./SeatPlate.svelte";
  import Speech from "./Speech.svelte";
  import "./table.css";
  import "./table-wide.css";
  import Trick from "./Trick.svelte";

  interface Props {
    game: GameShown;
    seating: Seating;
    /** One action, or the cards of a pass. */
    onact?: (...actions: (number | string)[]) => void;
    /** The player turns down going blind. */
    onlook?: () => void;
    /** The player cuts a pause short. Only where there are pauses can a card be chosen early. */
    onskip?: () => void;
    /** The card that is about to play itself. */
    forced?: string | null;
    /** The heading for screen readers, and the tab's title. */
    title?: string;
    /** What the table is for, in place of the target. */
    purpose?: string;
    /** What to call the hand, if not by its number. */
    round?: string;
    /** Trouble to show. It lies with the scores, where it hides no control. */
    problem?: Text | null;
    /** News of the table, shown in the same place when there is no trouble. */
    news?: string | null;
    /** A word or sign to pin on cards of the hand, by card. */
    marks?: Record<string, string>;
    /** Other seats' cards, face up. */
    openHands?: Partial<Record<Seat, Face[]>>;
    said?: Partial<Record<Seat, string>>;
    /** Up to four round buttons, for the top corners. */
    nav?: Snippet;
    /** A row of small buttons. */
    tools?: Snippet;
    /** A few lines on paper. Pass it only while there is something to say. */
    note?: Snippet;
    /** Shown in the middle of the cloth. */
    centre?: Snippet;
    /** A button to show in place of the prompt. */
    offer?: Snippet;
    /** Shown in place of the hand, while there is none. */
    cover?: Snippet;
  }

  let {
    game,
    seating,
    onact,
    onlook,
    onskip,
    forced,
    title = "The table",
    purpose,
    round,
    problem,
    news,
    marks,
    openHands,
    said,
    nav,
    tools,
    note,
    centre,
    offer,
    cover,
  }: Props = $props();

  /** A banner fades over the next cards, so that it is read without holding them up. */
  const BANNER_LINGERS = 200;

  const { hand, you, rules } = $derived(game);
  const deal = $derived(`${game.number}/${hand.number}`);
  const myTurn = $derived(!!you?.legal.length);
  const bidding = $derived(myTurn && (hand.phase === "bid" || hand.phase === "blind"));
  const deciding = $derived(!!onact && (you?.blind_offer || bidding || hand.phase === "draw"));
  const faceUp = (seat: Seat) =>
    hand.thrown_in?.seat === seat && seat !== you?.seat ? hand.thrown_in.cards : openHands?.[seat];
  const inHand = (seat: Seat) => hand.seats.find((each) => each.seat === seat)!;

  let table = $state<HTMLElement>();
  let [width, height] = $state([innerWidth, innerHeight]);
  const room = $derived(roomFor(width, height, rules.hand_size, settings));

  const picking = new Picking(() => ({ game, onact, mayChooseEarly: !!onskip }));
  const { lifted, refusal, wantsCard, toPass, isQueued } = $derived(picking);
  const guard = new Guard(() => `${deal} ${you?.seat} ${!!deciding}`);
  const trouble = $derived(worded(problem) || (deciding && refusal));
  let taken = $state.raw<Face>();
  let log = $state<{ id: number; words: string }[]>([]);
  let banners = $state.raw<Banner[]>([]);
  let previous: GameShown | null = null;
  /** Where each card lay before this change, so that the one played can fly from there. */
  let lastSeen: Record<string, DOMRect> = {};

  $effect.pre(() => {
    const now = game;
    untrack(() => follow(previous, now));
    previous = now;
  });

  function follow(before: GameShown | null, now: GameShown) {
    const cards = [...(table?.querySelectorAll<HTMLElement>("[data-card]") ?? [])];
    lastSeen = Object.fromEntries(
      cards.map((card) => [card.dataset.card, card.firstElementChild!.getBoundingClientRect()]),
    );
    if (before?.you?.seat !== now.you?.seat) {
      taken = undefined;
    } else if (before?.hand.phase === "draw") {
      taken =
        now.you?.cards.find(({ card }) => !before.you?.cards.some((had) => had.card === card)) ??
        taken;
    } else if (!before || now.hand.phase !== "bid") {
      taken = undefined;
    }
    for (const told of narrate(before, now, seating)) {
      say(told.words);
      if (told.sound) sound(told.sound);
    }
    const moments = before && sameHand(before, now) ? momentsBetween(before, now) : [];
    if (!moments.length) return;
    banners = moments.map((moment) => bannerFor(moment, now.hand, seating));
    for (const { title, line } of banners) say(`${title} ${line}.`);
    cue(moments[0].kind.cue);
  }

  function say(words: string) {
    log = [...log.slice(-11), { id: (log.at(-1)?.id ?? 0) + 1, words }];
  }

  $effect(() => {
    if (!banners.length) return;
    const timer = setTimeout(() => (banners = []), PACES[settings.speed].moment + BANNER_LINGERS);
    return () => clearTimeout(timer);
  });

  const newCards = $derived(taken ? [taken] : hand.last_trick ? [] : (you?.received ?? []));
  const allMarks = $derived({
    ...Object.fromEntries(newCards.map(({ card }) => [card, "New"])),
    ...marks,
  });

  /** Anything on the table but a control is the cloth. */
  function skip({ target }: Event) {
    if ((target as Element).closest("button, a, .held, .decision, .note")) return;
    banners = [];
    onskip?.();
  }

  $effect(fetchCourts);

  const boxOf = (selector: string) => table?.querySelector(selector)?.getBoundingClientRect();
  const locate = (seat: Seat, card?: string) =>
    card ? (lastSeen[card] ?? boxOf(`[data-seat="${seat}"]`)) : boxOf(`[data-books="${seat}"]`);
</script>

<svelte:head><title>{myTurn ? "Your turn" : title} · Spades</title></svelte:head>
<svelte:window
  bind:innerWidth={width}
  bind:innerHeight={height}
  onkeydown={({ key }) => key === "Escape" && onskip?.()}
/>

<main
  class={["table", { deciding, crowded: note && deciding }]}
  bind:this={table}
  data-phase={hand.phase}
  onpointerdown={skip}
>
  <h1 class="visually-hidden">{title}</h1>
  <div class="cloth"><Pip suit="S" /></div>
  <div class="scores"><Scoreboard {hand} {seating} countsBags={rules.counts_bags} /></div>
  {#if nav}<nav aria-label="Table">{@render nav()}</nav>{/if}

  {#each seating.seats as label (label.seat)}
    <div class="seat at-{label.place}">
      {#if label.place !== "bottom" || faceUp(label.seat)}
        {#key deal}<OtherHand
            {label}
            count={inHand(label.seat).cards}
            open={faceUp(label.seat)}
          />{/key}
      {/if}
      <Books {label} count={inHand(label.seat).tricks} />
      <SeatPlate {label} {hand} />
      <Speech {label} {hand} phrase={said?.[label.seat]} />
    </div>
  {/each}

  <div class="middle">
    <Trick trick={hand.trick} {seating} {locate} taker={hand.last_trick?.winner} />
    {@render centre?.()}
  </div>
  <Banners {banners} />
  <p class="round">
    {round ?? `Hand ${hand.number}`} <span>{purpose ?? `Game to ${rules.target}`}</span>
  </p>
  <p class={["broken", { yes: hand.spades_broken }]}>
    <Pip suit="S" /> Spades <span>{hand.spades_broken ? "broken" : "not broken"}</span>
  </p>

  <div class="choice">
    {#if you && onact && deciding}<Decision
        {hand}
        {you}
        {seating}
        {taken}
        hasNil={!!rules.options.nil}
        {onact}
        onlook={() => onlook?.()}
      />{/if}
  </div>
  <div class="held">
    {#if you}
      {#key deal}
        <Hand
          cards={you.cards}
          faceDown={you.blind_offer ? inHand(you.seat).cards : 0}
          {room}
          active={wantsCard}
          {lifted}
          marks={allMarks}
          {forced}
          guarded={guard.isUp}
          onpick={(card, sure) => picking.pick(card, sure)}
        />
      {/key}
    {:else if cover}
      <div style:height="{fanHeight(room)}px">{@render cover()}</div>
    {/if}
  </div>
  {#if trouble}<p class="pill trouble" role="alert">{trouble}</p>
  {:else if news}<p class="pill trouble news" role="status">{news}</p>{/if}
  <div class="prompt">
    {#if refusal && !deciding}
      <p class="pill trouble" role="alert">{refusal}</p>
    {:else if isQueued}
      <p class="pill" role="status">Next, the {cardName(lifted[0])}</p>
    {:else if wantsCard && lifted.length === (toPass || 1)}
      <Button kind="primary" size="small" onclick={() => onact?.(...lifted)}>
        {toPass ? `Pass ${countOf(toPass, "card")}` : `Play the ${cardName(lifted[0])}`}
      </Button>
    {:else if offer}
      {@render offer()}
    {:else}
      <p class={["pill", { mine: myTurn }]}>{prompt(game, seating)}</p>
    {/if}
  </div>
  {#if note}<div class="note paper">{@render note()}</div>{/if}
  {#if tools}<div class="tools">{@render tools()}</div>{/if}

  <div class="visually-hidden" role="log">
    {#each log as { id, words } (id)}<p>{words}</p>{/each}
  </div>
  <p class="visually-hidden" role="status">{myTurn ? prompt(game, seating) : ""}</p>
</main>
