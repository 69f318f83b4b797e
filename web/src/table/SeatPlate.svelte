<!-- @component A seat: who it is, whether it dealt or is to act, and its tricks against its bid. -->
<script lang="ts">
  import type { HandShown } from "../api/messages";
  import { bidLabel, capitalised, countOf } from "../app/words";
  import Icon from "../ui/Icon.svelte";
  import type { SeatLabel } from "../seats/seating";

  interface Props {
    label: SeatLabel;
    hand: HandShown;
    said?: string;
  }

  let { label, hand, said }: Props = $props();

  const { bid, tricks, nil_alive } = $derived(hand.seats.find(({ seat }) => seat === label.seat)!);
  const playing = $derived(hand.phase === "play" || hand.phase === "over");
  const turn = $derived(hand.turn === label.seat);
  const dealer = $derived(hand.dealer === label.seat);
  const nilState = $derived(nil_alive ? (hand.phase === "over" ? "made" : "alive") : "failed");
  const longestWord = $derived(Math.max(...label.name.split(" ").map((word) => word.length)));
  const spoken = $derived(
    [
      label.name,
      label.caption,
      dealer && "dealer",
      bid !== null && `bid ${bidLabel(bid)}`,
      playing && `took ${countOf(tricks, "trick")}`,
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
  <span class="avatar"><Icon name={label.bot ? "bot" : "person"} size="68%" /></span>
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
        <b>{tricks}</b>{#if bid !== null}<span>/{bid}</span>{/if}
      {:else if bid !== null}
        <span>Bid&nbsp;</span><b>{bid}</b>
      {:else}
        <span>–</span>
      {/if}
    </span>
  {/key}
  {#if dealer}<span class="dealer" title="Dealer">D</span>{/if}
</div>
<p class={["said", label.place]} role="status">
  {#if said}<span class="paper">
      <span class="visually-hidden">{label.name}:</span>
      {said}
    </span>{/if}
</p>

<style>
  .plate {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45em;
    height: 2.75em;
    padding: 0 0.7em 0 0.35em;
    border-radius: 1.4em;
    background: #0b2a24;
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
    width: 4.3em;
    height: auto;
    padding: 0.4em 0.15em;
    border-radius: 1.1em;
    text-align: center;
  }
  .turn {
    box-shadow:
      0 0 0 2.5px var(--side),
      0 0 22px 1px color-mix(in srgb, var(--side) 55%, #0000);
  }
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    color: var(--night);
    background: var(--side);
  }
  .away .avatar {
    opacity: 0.4;
  }
  .who {
    display: grid;
    max-width: min(100%, 5.6em, 23vw);
  }
  .who b {
    font-size: clamp(0.62em, 6.8em / var(--letters), 0.88em);
    line-height: 1.2;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.66em;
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
  .said {
    position: absolute;
    z-index: 8;
    bottom: calc(100% + 6px);
    display: flex;
    width: max-content;
    pointer-events: none;
  }
  .said.top {
    top: calc(100% + 6px);
    bottom: auto;
  }
  .said.right {
    right: 0;
  }
  .said.left {
    left: 0;
  }
  .said > span {
    padding: 0.35em 0.8em;
    border-radius: 1em;
    box-shadow: var(--shadow);
    font-weight: 500;
    animation: pop 0.3s var(--ease);
  }
  @keyframes pop {
    from {
      scale: 1.35;
    }
  }
  @media (orientation: portrait) and (max-height: 760px), (max-height: 350px) {
    :is(.left, .right) .avatar {
      display: none;
    }
    :is(.left, .right) .who b {
      color: var(--side);
    }
  }
  @media (orientation: portrait) and (max-height: 740px) {
    :global(.crowded) :is(.left, .right) {
      flex-direction: row;
      width: auto;
      padding: 0.25em 0.5em;
    }
  }
</style>
