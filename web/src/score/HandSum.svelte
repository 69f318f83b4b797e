<!-- @component A hand's sum for each side, line by line. -->
<script lang="ts">
  import type { ScoredHand } from "../api/messages";
  import { worded } from "../app/terms";
  import { bidLabel, countOf, points, setsWords, signed } from "../app/words";
  import type { Seating } from "../seats/seating";

  let { hand, seating }: { hand: ScoredHand; seating: Seating } = $props();

  function efforts(side: string): string {
    const seats = hand.seats.filter(({ seat }) => side.includes(seat));
    const bidAsOne = seats.some(({ bid }) => typeof bid === "string" && bid !== "blind");
    return seats
      .map(
        ({ seat, bid, tricks }) =>
          `${seating.of(seat).name} ${tricks}${bid === null || (bidAsOne && bid !== 0 && bid !== "blind") ? "" : `/${bidLabel(bid)}`}`,
      )
      .join(" · ");
  }
</script>

<div class="sums">
  {#each seating.sides as { side, name, colour } (side)}
    {const sum = $derived(hand.sides.find((each) => each.side === side)!)}
    <div class="sum" style:--side={colour}>
      <div class="line heading">
        <h3 class="clip">{name}</h3>
        {#if side.length > 1}<span class="soft clip">{efforts(side)}</span>{/if}
      </div>
      <dl>
        {#each sum.lines as line, index (index)}
          <div class="line">
            <dt>
              {line.seat && side.length > 1 ? `${seating.of(line.seat).name}: ` : ""}{worded(
                line.text,
              )}
              {#if line.note}<span class="soft note">({line.note})</span>{/if}
            </dt>
            <dd class={line.points < 0 ? "bad" : "good"}>
              {line.points ? signed(line.points) : ""}
            </dd>
          </div>
        {/each}
        {#if sum.sets}
          <div class="line">
            <dt class="bad">{setsWords(sum.sets)}</dt>
            <dd></dd>
          </div>
        {/if}
        <div class="line total">
          <dt class="soft">
            Score: {points(sum.total - sum.points)}
            {sum.points < 0 ? "−" : "+"}
            {Math.abs(sum.points)}
            {sum.bags ? `· ${countOf(sum.bags, "bag")} so far` : ""}
          </dt>
          <dd>{points(sum.total)}</dd>
        </div>
      </dl>
    </div>
  {/each}
</div>

<style>
  .sums {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr));
    gap: 10px;
  }
  .sum {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 10px 14px 6px;
    border-radius: var(--radius);
    background: var(--surface);
  }
  h3 {
    color: var(--side);
    font-size: 1.1rem;
    line-height: 1.4;
  }
  dl {
    display: flex;
    flex-direction: column;
    gap: 2px;
    margin: 2px 0 0;
  }
  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 10px;
  }
  .note {
    overflow-wrap: anywhere;
  }
  .heading {
    flex-wrap: wrap;
    row-gap: 0;
  }
  dd {
    margin: 0;
    font-weight: 600;
  }
  .total {
    margin-top: auto;
    border-top: 1px solid var(--line);
  }
  .total dd {
    font-size: 1.45rem;
  }
</style>
