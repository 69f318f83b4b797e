<!-- @component A hand's penalties and awards, in tricks or points, each with a note. -->
<script lang="ts">
  import { term } from "../app/terms";
  import type { Seating } from "../seats/seating";
  import Button from "../ui/Button.svelte";
  import type { Draft } from "./draft";

  type Adjustment = Draft["adjustments"][number];

  let { adjustments = $bindable(), seating }: { adjustments: Adjustment[]; seating: Seating } =
    $props();

  const MOST = 4;
  const LARGEST = { tricks: 17, points: 2000 };
  const RENEGE = { tricks: -3, points: 0, note: "Renege" };
  const SET = { tricks: 0, points: 0, note: "Renege", is_set: true };
  const OTHER = { tricks: 0, points: -50, note: "" };
  /** A phone's number keys have no minus, so the sign is chosen in words, with the unit. */
  const KINDS = [
    { how: "lost", unit: "tricks", sign: -1 },
    { how: "gained", unit: "tricks", sign: 1 },
    { how: "lost", unit: "points", sign: -1 },
    { how: "gained", unit: "points", sign: 1 },
  ] as const;

  const sizeOf = ({ tricks, points }: Adjustment) => Math.abs(tricks || points);
  const kindOf = (adjustment: Adjustment) =>
    KINDS.findIndex(({ unit, sign }) => Math.sign(adjustment[unit]) === sign);

  function change(adjustment: Adjustment, kind: number, size: number) {
    const { unit, sign } = KINDS[kind];
    const amount = sign * Math.min(LARGEST[unit], Math.round(Math.abs(size)) || 1);
    Object.assign(adjustment, { tricks: 0, points: 0, [unit]: amount });
  }

  const add = (start: typeof OTHER, side = seating.sides[0].side) =>
    adjustments.push({ side, is_set: false, ...start });
</script>

{#each adjustments as adjustment, index (adjustment)}
  <div
    class="adjustment"
    role="group"
    aria-label="Adjustment {index + 1}"
    {@attach (row) => row.scrollIntoView({ block: "nearest" })}
  >
    <select class="wide" aria-label="Whose" bind:value={adjustment.side}>
      {#each seating.sides as { side, name } (side)}<option value={side}>{name}</option>{/each}
    </select>
    <Button
      kind="quiet"
      icon="trash"
      label="Remove adjustment {index + 1}"
      onclick={() => adjustments.splice(index, 1)}
    />
    {#if adjustment.is_set}
      <b class="note">Set outright: the bid is lost, whatever they took</b>
    {:else}
      <input
        type="number"
        inputmode="numeric"
        min="1"
        aria-label="How many"
        value={sizeOf(adjustment)}
        onchange={({ currentTarget: field }) => {
          change(adjustment, kindOf(adjustment), field.valueAsNumber);
          field.valueAsNumber = sizeOf(adjustment);
        }}
      />
      <select
        class="wide"
        aria-label="Of what"
        bind:value={
          () => kindOf(adjustment), (kind) => change(adjustment, kind, sizeOf(adjustment))
        }
      >
        {#each KINDS as { unit, how }, kind (kind)}<option value={kind}>
            {unit === "tricks" ? term(unit) : unit}
            {how}
          </option>{/each}
      </select>
    {/if}
    <input
      class="note"
      aria-label="Note"
      placeholder="Note"
      maxlength="60"
      bind:value={adjustment.note}
    />
  </div>
{/each}
{#if adjustments.length < MOST}
  <div class="field" role="group" aria-label="Add an adjustment">
    <span class="soft">Renege: three books, from</span>
    <div class="row">
      {#each seating.sides as { side, name } (side)}
        <Button label="Renege: three books, from {name}" onclick={() => add(RENEGE, side)}>
          {name}
        </Button>
      {/each}
    </div>
    <span class="soft">Renege: set outright</span>
    <div class="row">
      {#each seating.sides as { side, name } (side)}
        <Button label="Renege: set {name} outright" onclick={() => add(SET, side)}>{name}</Button>
      {/each}
      <Button kind="quiet" icon="plus" onclick={() => add(OTHER)}>Another adjustment</Button>
    </div>
  </div>
{/if}

<style>
  .adjustment {
    display: grid;
    grid-template-columns: 5.5em minmax(0, 1fr) auto;
    gap: 6px;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .wide {
    grid-column: span 2;
  }
  .note {
    grid-column: 1 / -1;
  }
  .row {
    gap: 6px;
    overflow-wrap: anywhere;
  }
</style>
