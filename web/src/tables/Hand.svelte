<!-- @component
The player's cards. It reports the one that is picked, and leaves the meaning to the table.
-->
<script lang="ts">
  import { cubicOut } from "svelte/easing";
  import type { HeldCard } from "../api/messages";
  import { motion, settings } from "../app/settings.svelte";
  import { term } from "../app/terms";
  import CardBack from "../cards/CardBack.svelte";
  import CardFace from "../cards/CardFace.svelte";
  import { arranged, cardName } from "../cards/cards";
  import { fan, fanHeight, type Room } from "../cards/fan";
  import { offerFocus } from "../ui/focus";
  import { Gestures } from "./gestures.svelte";

  interface Props {
    cards: HeldCard[];
    /** Cards to show face down, while blind nil is on offer. */
    faceDown: number;
    room: Room;
    /** Whether a card is wanted now. */
    active: boolean;
    lifted: string[];
    /** The card that is about to play itself. */
    forced?: string | null;
    /** Presses are ignored for a moment. */
    guarded: boolean;
    marks: Record<string, string>;
    onpick: (card: HeldCard, sure: boolean) => void;
  }

  let { cards, faceDown, room, active, lifted, forced, guarded, marks, onpick }: Props = $props();

  const held = $derived(
    arranged(settings.lowFirst ? cards.toReversed() : cards, settings.suitOrder),
  );
  const spots = $derived(
    fan(
      held.map((card) => card.suit),
      room,
    ),
  );
  const buttons: Record<string, HTMLElement | null> = $state({});
  let focused = $state("");
  const tabStop = $derived((held.find(({ card }) => card === focused) ?? held.at(0))?.card);
  const gestures = new Gestures({
    onpick(name, sure) {
      const picked = cards.find(({ card }) => card === name);
      if (picked) onpick(picked, sure);
    },
    reach: () => room.cardWidth,
  });
  const press = $derived(gestures.press);

  const firstLegal = $derived(active ? held.find((card) => !card.refusal)?.card : undefined);
  $effect(() => {
    if (firstLegal) offerFocus(buttons[firstLegal]);
  });

  function key(event: KeyboardEvent, index: number) {
    const steps: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: -1,
    };
    if (event.key in steps) buttons[held.at(steps[event.key] % held.length)!.card]?.focus();
    // A held key must not play a card on each turn.
    if (event.key in steps || event.repeat) event.preventDefault();
  }

  function dealt(_: Element, { index, x }: { index: number; x: number }) {
    const across = (room.width - room.cardWidth) / 2 - x;
    return {
      delay: motion(index * 38),
      duration: motion(380),
      easing: cubicOut,
      css: (t: number, u: number) =>
        `transform: translate(${u * across}px, ${-u * 34}vh) scale(${0.5 + t / 2}); opacity: ${Math.min(1, t * 3)}`,
    };
  }
</script>

<svelte:window onpointerupcapture={gestures.onrelease} />

<div
  class={["hand", { guarded }]}
  role="group"
  aria-label="Your cards"
  style:width="{room.width}px"
  style:height="{fanHeight(room)}px"
  style:--card="{room.cardWidth}px"
  {...gestures.handlers}
>
  {#each fan([...Array(faceDown).keys()].map(String), room) as spot, index (index)}
    <span
      class="spot"
      style:translate="{spot.x}px {spot.y}px"
      in:dealt|global={{ index, x: spot.x }}
    >
      <span class="card" style:rotate="{spot.degrees}deg"><CardBack /></span>
    </span>
  {/each}
  {#each held as card, index (card.card)}
    {const spot = $derived(spots[index])}
    {const drag = $derived(
      press?.card === card.card && press.moved && !press.slides ? press : null,
    )}
    {const touched = $derived(press?.slides && press.card === card.card)}
    {const mark = $derived(marks[card.card])}
    <button
      class={[
        "spot",
        {
          drag,
          touched,
          forced: card.card === forced,
          legal: active && !card.refusal,
          barred: active && card.refusal,
        },
      ]}
      style:translate="{spot.x + (drag?.dx ?? 0)}px {spot.y + (drag?.dy ?? 0)}px"
      style:width="{spot.width}px"
      style:height="{spot.height}px"
      data-card={card.card}
      aria-label={[cardName(card.card), card.promoted && term("trump_card"), mark]
        .filter(Boolean)
        .join(", ")}
      aria-disabled={!active || !!card.refusal}
      aria-pressed={lifted.includes(card.card) || undefined}
      tabindex={card.card === tabStop ? 0 : -1}
      bind:this={buttons[card.card]}
      in:dealt|global={{ index, x: spot.x }}
      onfocus={() => (focused = card.card)}
      onkeydown={(event) => key(event, index)}
    >
      <span class="card" style:rotate="{spot.degrees}deg">
        <CardFace card={card.card} promoted={card.promoted} />
        {#if mark}<span class="mark">{mark}</span>{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  .hand {
    position: relative;
    margin: 0 auto;
  }
  /* A button's own box is the strip that shows, and the card overflows it under its neighbours. */
  .spot {
    position: absolute;
    top: 0;
    left: 0;
    outline: none;
    touch-action: none;
    -webkit-touch-callout: none;
    transition: translate 0.26s var(--ease);
  }
  .drag {
    z-index: 5;
    transition: none;
  }
  .card {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--card);
    border-radius: calc(var(--card) * 0.08);
    transition: translate 0.16s var(--ease);
  }
  .card::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    transition: background 0.2s;
  }
  .barred .card::after {
    background: color-mix(in srgb, var(--night) 36%, #0000);
  }
  .legal .card {
    translate: 0 -4%;
  }
  @media (hover: hover) {
    .legal:hover .card {
      translate: 0 -11%;
    }
  }
  .spot:focus-visible .card {
    translate: 0 -11%;
    box-shadow:
      0 0 0 2px var(--night),
      0 0 0 5px var(--side-1);
  }
  .spot:is([aria-pressed], .touched, .forced) .card {
    translate: 0 -22%;
    box-shadow:
      0 0 0 3px var(--gold),
      0 8px 20px #0008;
  }
  /* High enough to be read above the finger. */
  .spot.touched .card {
    translate: 0 -38%;
    transition-duration: 0.08s;
  }
  .mark {
    position: absolute;
    z-index: 1;
    top: -14px;
    left: 1px;
    padding: 1px 6px;
    border-radius: 9px;
    color: #fff;
    background: #14629c;
    font-size: 12px;
    font-weight: 600;
    line-height: 15px;
    white-space: nowrap;
  }
</style>
