<!-- @component The bots of a new table: a partner and opponents, or a level for each seat. -->
<script lang="ts">
  import type { Level, Seat } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { capitalised, SEAT_NAMES } from "../app/words";
  import Switch from "../ui/Switch.svelte";
  import Levels from "./Levels.svelte";
  import { seatsUnder } from "./bot-levels";
  import { hasPartners, type Options } from "./setup.svelte";

  interface Props {
    rules: Options;
    partner: Level;
    opponents: Level;
    bySeat: Record<string, Level | undefined>;
    /** Where people may sit anywhere, the seats that have bots now. */
    bots?: Partial<Record<Seat, Level>>;
  }

  let {
    rules,
    partner = $bindable(),
    opponents = $bindable(),
    bySeat = $bindable(),
    bots,
  }: Props = $props();

  const partnered = $derived(hasPartners(rules));
  const seats = $derived(seatsUnder(rules).filter((seat) => (bots ? bots[seat] : seat !== "S")));
  const isBySeat = $derived(Object.keys(bySeat).length > 0);
  const isPartner = (seat: Seat) => partnered && !bots && seat === "N";
  const levelAt = (seat: Seat) =>
    bySeat[seat] ?? bots?.[seat] ?? (isPartner(seat) ? partner : opponents);

  function choose(eachSeat: boolean) {
    bySeat = eachSeat ? Object.fromEntries(seats.map((seat) => [seat, levelAt(seat)])) : {};
  }
</script>

{#if isBySeat}
  <div>
    {#each seats as seat (seat)}
      <label class="field">
        {SEAT_NAMES[seat]}{isPartner(seat) ? ", your partner" : ""}
        <select bind:value={() => levelAt(seat), (level) => (bySeat[seat] = level)}>
          {#each player.catalogue.levels as level (level)}
            <option value={level}>{capitalised(level)}</option>
          {/each}
        </select>
      </label>
    {/each}
  </div>
{:else}
  <Levels bind:partner bind:opponents {partnered} />
{/if}
{#if isBySeat || seats.length > 1}
  <Switch label="A level for each seat" bind:checked={() => isBySeat, choose} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
    gap: 10px;
  }
</style>
