<!-- @component A seat: who it is, whether it dealt or is to act, and its tricks against its bid. -->
<script lang="ts">
  import type { HandShown } from "../api/messages";
  import { term } from "../app/terms";
  import { bidLabel, capitalised, countOf, SEAT_NAMES } from "../app/words";
  import Emblem from "../seats/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { SeatLabel } from "../seats/seating";

  let { label, hand }: { label: SeatLabel; hand: HandShown } = $props();

  const inHand = $derived(hand.seats.find(({ seat }) => seat === label.seat)!);
  const { bid, share, tricks, nil_alive } = $derived(inHand);
  const playing = $derived(hand.phase === "play" || (hand.phase === "over" && !hand.thrown_in));
  const turn = $derived(hand.turn === label.seat);
  const dealer = $derived(hand.dealer === label.seat);
  const nilState = $derived(nil_alive ? (hand.phase === "over" ? "made" : "alive") : "failed");
  const longestWord = $derived(Math.max(...label.name.split(" ").map((word) => word.length)));
  const spoken = $derived(
    [
      label.name,
      label.caption,
      label.name !== "You" && label.name !== SEAT_NAMES[label.seat] && SEAT_NAMES[label.seat],
      dealer && "dealer",
      inHand.said ? `said “${inHand.said}”` : bid !== null && `bid ${bidLabel(bid)}`,
      playing && `took ${countOf(tricks, term("trick"))}`,
      nil_alive !== null && `nil ${nilState}`,
      turn && "to act",
    ]
      .filter(Boolean)
      .join(", "),
  );
</script>

<div
  class={["plate", label.place, { turn, away: label.away }]}
  style:--side={label.colour}
  role="img"
  aria-label={spoken}
  data-seat={label.seat}
>
  <span class="avatar">
    {#if label.emblem}
      <Emblem look={label.emblem} />
    {:else}
      <Icon name={label.bot ? "bot" : "person"} size="68%" />
    {/if}
    <!-- The coach and the records name a seat by the compass. -->
    <span class="compass">{label.seat}</span>
  </span>
  <span class="who">
    <b class={label.caption ? "clip" : "two-lines"} style:--letters={longestWord}>{label.name}</b>
    {#if label.caption}<small>{label.caption}</small>{/if}
  </span>
  {#key `${bid} ${tricks}`}
    <span class="tally">
      {#if nil_alive !== null}
        <span class={["nil", { failed: !nil_alive }]}>
          {capitalised(bidLabel(bid))}
          {#if playing}<small>{nilState}{nil_alive ? "" : `: ${tricks}`}</small>{/if}
        </span>
      {:else if playing}
        <b>{tricks}</b>{#if share !== null}<span>/{share}</span>{/if}
      {:else if bid === "blind-bid"}
        <span>Blind</span>
      {:else if typeof bid === "string"}
        <b>{bid.replace("+0", "")}</b>
      {:else if bid !== null}
        <span>Bid&nbsp;</span><b>{bid}</b>
      {:else}
        <span>–</span>
      {/if}
    </span>
  {/key}
  {#if dealer}<span class="dealer" title="Dealer">D</span>{/if}
</div>

<style>
  .plate {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    height: 2.9em;
    padding: 0 0.7em 0 0.35em;
    border-radius: 1.45em;
    background: var(--night);
    box-shadow:
      0 0 0 1px var(--line),
      0 4px 12px #0005;
    line-height: 1.05;
    transition: box-shadow 0.2s;
  }
  .left,
  .right {
    flex-direction: column;
    gap: 0.2em;
    width: 4.9em;
    height: auto;
    padding: 0.45em 0.1em 0.3em;
    border-radius: 1.1em;
    text-align: center;
  }
  .turn {
    box-shadow:
      0 0 0 2.5px var(--side),
      0 0 22px 1px color-mix(in srgb, var(--side) 55%, #0000);
  }
  .avatar {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 2.2em);
    height: var(--avatar, 2.2em);
    border-radius: 50%;
    color: var(--night);
    background: var(--side);
    box-shadow: 0 0 0 0.11em var(--side);
  }
  :is(.left, .right) .avatar {
    --avatar: 2.7em;
  }
  .compass {
    position: absolute;
    right: -0.35em;
    bottom: -0.3em;
    width: 1.45em;
    border-radius: 50%;
    background: var(--side);
    box-shadow: 0 0 0 1.5px var(--night);
    font-size: 0.62em;
    font-weight: 700;
    line-height: 1.45em;
    text-align: center;
  }
  .away .avatar {
    opacity: 0.4;
  }
  .who {
    display: grid;
    max-width: min(100%, var(--name-width, 6.4em));
  }
  .who b {
    font-size: clamp(0.72em, 7.6em / var(--letters), 0.92em);
    line-height: 1.2;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.75em;
  }
  /* One line: where there is no room for "bot", the level alone shows. */
  .who small {
    height: 1.2em;
    overflow: hidden;
    line-height: 1.2;
  }
  .away .who small {
    color: var(--bad);
  }
  .tally {
    display: flex;
    flex: none;
    align-items: baseline;
    justify-content: center;
    min-width: 1.6em;
    color: var(--ink-soft);
    line-height: 1.4em;
    animation: pop 0.35s var(--ease);
  }
  .tally b {
    color: var(--ink);
    font-size: 1.35em;
  }
  .nil {
    display: grid;
    color: var(--good);
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.05;
    text-align: center;
  }
  .nil small {
    color: inherit;
    font-size: 0.78em;
  }
  .failed {
    color: var(--bad);
  }
  .dealer {
    position: absolute;
    top: -0.45em;
    left: -0.3em;
    width: 1.7em;
    border-radius: 50%;
    color: var(--night);
    background: var(--ink);
    box-shadow: 0 1px 4px #0008;
    font-size: 0.72em;
    font-weight: 700;
    line-height: 1.7em;
    text-align: center;
  }
  @keyframes pop {
    from {
      scale: 1.35;
    }
  }
  /* The top seat shares its row with four buttons. */
  @media (orientation: portrait) and (max-width: 430px) {
    .top {
      max-width: calc(100vw - 4 * var(--touch) - 12px);
    }
    .top .who {
      min-width: 0;
    }
  }
  @media (orientation: portrait) and (max-width: 360px) {
    .top {
      --avatar: 1.7em;
      gap: 0.35em;
      padding-right: 0.3em;
    }
  }
  @media (orientation: portrait) and (max-height: 640px), (max-height: 350px) {
    :is(.left, .right) .avatar {
      --avatar: 1.7em;
    }
  }
  @media (orientation: portrait) and (max-height: 640px) {
    :global(.table:not(.deciding):has(> .note)) :is(.left, .right) .avatar {
      display: none;
    }
  }
  /* Beside a choice on a small screen, the side seats lie flat in a row of their own. */
  @media (orientation: portrait) and (max-height: 740px),
    (max-height: 500px) and (max-width: 760px) {
    :global(.deciding) :is(.left, .right).plate {
      flex-direction: row;
      gap: 0.3em;
      width: auto;
      max-width: calc(50vw - var(--edge) - 2px);
      height: 2.4em;
      padding: 0 0.5em 0 0.35em;
    }
    :global(.deciding) :is(.left, .right) .avatar {
      --avatar: 1.7em;
    }
    :global(.deciding) :is(.left, .right) .who {
      --name-width: 4.6em;
      min-width: 0;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) and (max-width: 760px) {
    :global(.deciding) :is(.left, .right, .top) :is(.avatar, .who small) {
      display: none;
    }
    :global(.crowded) .plate:is(.left, .right, .top) .who {
      --name-width: 7.5vw;
    }
    :global(.deciding) .plate:is(.left, .right, .top) {
      padding-left: 0.7em;
    }
  }
</style>
