<!-- @component Who sits where, for a game on one device. -->
<script lang="ts">
  import type { Seat } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { sitDown } from "../app/requests.svelte";
  import { stored } from "../app/stored.svelte";
  import { SEAT_NAMES } from "../app/words";
  import BotLevels from "../rules/BotLevels.svelte";
  import { seatsUnder } from "../rules/bot-levels";
  import RulesPicker from "../rules/RulesPicker.svelte";
  import { hasPartners, inFull, pick, picked, setup, titleOf } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";

  const SEATS: Seat[] = ["S", "N", "W", "E"];
  const names = stored("pass-and-play", { S: "", N: "", W: "", E: "" });
  names.S ||= player.home.profile.name ?? "";
  const seats = $derived(SEATS.filter((seat) => seatsUnder(setup.rules).includes(seat)));
  const taken = $derived(seats.filter((seat) => names[seat].trim()));
  const dealing = new Task();

  function labelOf(seat: Seat): string {
    if (seat === "S") return "Your name";
    const role = hasPartners(setup.rules) && seat === "N" ? "Partner" : "Opponent";
    return `${role}, ${SEAT_NAMES[seat]}`;
  }

  function deal() {
    const seated = Object.fromEntries(taken.map((seat) => [seat, names[seat]]));
    void dealing.run(() => sitDown(call("pass_and_play", { ...setup, names: seated })));
  }
</script>

<Screen title="Pass and play">
  <section class="panel stack">
    <p class="soft">
      Share this device: each hand stays covered until its player taps. A bot takes any seat that
      has no name.
    </p>
    <div class="names">
      {#each seats as seat (seat)}
        <label class="field">
          {labelOf(seat)}<input
            bind:value={names[seat]}
            placeholder={seat === "S" ? "" : "A bot"}
            maxlength={player.catalogue.name_length}
            autocomplete="off"
            onkeydown={({ key }) => key === "Enter" && deal()}
          />
        </label>
      {/each}
    </div>
  </section>
  {#if taken.length < seats.length}
    <section class="panel stack">
      <h2 class="eyebrow">The bots</h2>
      <BotLevels
        bind:partner={setup.partner_level}
        bind:opponents={setup.opponent_level}
        bind:bySeat={setup.seat_levels}
        rules={setup.rules}
      />
    </section>
  {/if}
  <section class="stack">
    <h2 class="eyebrow">The rules</h2>
    <RulesPicker bind:rules={setup.rules} bind:picked={() => picked.id, pick} />
  </section>
  {#snippet footer()}
    <Problem text={dealing.problem} />
    <Button kind="primary" size="large" onclick={deal}>
      Deal {titleOf(setup.rules)} to {inFull(setup.rules).target}
    </Button>
  {/snippet}
</Screen>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 10px;
  }
</style>
