<!-- @component The seats round a small table. An empty one holds a bot until someone takes it. -->
<script lang="ts">
  import type { Level, Seat, Snapshot } from "../../api/messages";
  import { capitalised, SEAT_NAMES } from "../../app/words";
  import { botAt } from "../../seats/bots";
  import Emblem from "../../seats/Emblem.svelte";
  import { emblemOf } from "../../seats/emblems";
  import { seating } from "../../seats/seating";
  import Icon from "../../ui/Icon.svelte";

  let { snapshot, onsit }: { snapshot: Snapshot; onsit?: (seat: Seat) => void } = $props();

  const places = $derived(seating(snapshot.rules, null));
</script>

{#snippet emblem(seat: Seat, level: Level | null)}
  {#if level}<span class="emblem"><Emblem look={botAt(seat, level)} /></span>{/if}
{/snippet}

<div class="seats">
  <p class="cloth">
    {snapshot.rules.sides[0].length > 1 ? "Partners sit opposite" : "No partners"}
  </p>
  {#each snapshot.chairs as { seat, person: id, bot } (seat)}
    {const person = $derived(snapshot.people.find((each) => each.id === id))}
    {const { place, colour } = $derived(places.of(seat))}
    {const look = $derived(emblemOf(person?.emblem))}
    {#if person || !onsit}
      <div
        class={["chair", { mine: person && id === snapshot.me }]}
        style:grid-area={place}
        style:--side={colour}
      >
        {#if look}<span class="emblem"><Emblem {look} /></span>{:else if person}<Icon
            name="person"
            size={30}
          />{:else}{@render emblem(seat, bot)}{/if}
        <b class="two-lines">{person?.name ?? `${capitalised(bot ?? "")} bot`}</b>
        <span class="soft">{SEAT_NAMES[seat]}{person?.away ? ", away" : ""}</span>
      </div>
    {:else}
      <button
        class="chair free"
        style:grid-area={place}
        style:--side={colour}
        onclick={() => onsit(seat)}
      >
        {@render emblem(seat, bot)}
        <b>Sit {SEAT_NAMES[seat]}</b>
        <span class="soft">{capitalised(bot ?? "")} bot</span>
      </button>
    {/if}
  {/each}
</div>

<style>
  .seats {
    display: grid;
    grid-template:
      ". top ." minmax(30px, auto) "left . right" auto ". bottom ." auto / minmax(0, 1fr)
      minmax(0, 1fr) minmax(0, 1fr);
    gap: 16px 10px;
    width: min(100%, 420px);
    margin: 0 auto;
  }
  .cloth {
    display: grid;
    grid-area: 1 / 1 / -1 / -1;
    place-items: center;
    margin: 30px 8%;
    padding: 0 30%;
    border-radius: 50%;
    color: var(--on-cloth);
    background: var(--felt);
    box-shadow:
      0 0 0 1px #f2c66d55,
      0 0 0 7px #2a1d15;
    font-size: 0.85rem;
    line-height: 1.15;
    text-align: center;
  }
  .chair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding: 8px 4px;
    border: 2px solid var(--raised);
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.2;
  }
  .chair :global(svg) {
    color: var(--side);
  }
  .emblem {
    width: 30px;
  }
  b {
    max-width: 100%;
    font-size: min(1rem, 4vw);
    text-align: center;
  }
  .soft {
    font-size: 0.76rem;
  }
  .mine {
    border-color: var(--side);
  }
  .free {
    border: 2px dashed #ffffff59;
    background: var(--night);
  }
  .free:hover {
    border-color: var(--side);
  }
</style>
