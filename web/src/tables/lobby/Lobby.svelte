<!-- @component A shared table between games, and the door for anyone who has not joined yet. -->
<script lang="ts">
  import { hasServer } from "../../api/host";
  import type { Seat, Snapshot } from "../../api/messages";
  import { player } from "../../api/player.svelte";
  import { countOf } from "../../app/words";
  import RulesList from "../../rules/RulesList.svelte";
  import { titleOf } from "../../rules/setup.svelte";
  import type { Connection } from "../connection.svelte";
  import Ending from "../Ending.svelte";
  import { kindOf } from "../kinds";
  import SeatRequest from "../SeatRequest.svelte";
  import Button from "../../ui/Button.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Invite from "./Invite.svelte";
  import Listing from "./Listing.svelte";
  import People from "./People.svelte";
  import Seats from "./Seats.svelte";
  import TableSetup from "./TableSetup.svelte";

  let { connection, snapshot }: { connection: Connection; snapshot: Snapshot } = $props();

  const me = $derived(snapshot.people.find(({ id }) => id === snapshot.me));
  const host = $derived(snapshot.people.find((person) => person.host));
  const owner = $derived(snapshot.people.find((person) => person.lent_host) ?? host);
  const underWay = $derived(!!snapshot.game && !snapshot.game.winner);
  const { series, notice } = $derived(kindOf(snapshot));
  const mayChange = $derived(me?.host && !series);
  const title = $derived(titleOf(snapshot.rules.options));
  let name = $state(player.home.profile.name ?? "");
  let nameField = $state<HTMLInputElement>();
  let sheet = $state<"setup" | "rules" | null>(null);
  const onclose = () => (sheet = null);

  const closed = $derived(snapshot.status === "finished");
  /** Those who are away, one of whom this may be on a new device. */
  const absent = $derived(snapshot.people.filter(({ seat, away }) => seat && away));

  function join(seat: Seat | null) {
    if (me || nameField?.reportValidity())
      connection.send({ type: "join", name: me?.name ?? name, seat });
  }
</script>

<Screen title={series?.lobby ?? (owner ? `${owner.name}’s table` : "The table")} wide>
  <div class="columns">
    <section class="stack">
      {#if !me && !closed}
        <label class="field">
          Your name<input
            bind:this={nameField}
            bind:value={name}
            required
            maxlength={player.catalogue.name_length}
            autocomplete="given-name"
          />
        </label>
      {/if}
      <h2 class="eyebrow">
        {closed
          ? "Play has closed at this table"
          : underWay
            ? "A game is under way"
            : me?.seat
              ? "Seats"
              : "Pick a seat"}
      </h2>
      <Seats {snapshot} onsit={underWay || closed ? undefined : join} />
      {#if snapshot.free_seat}
        <Button kind="primary" onclick={() => join(snapshot.free_seat)}>Take my seat back</Button>
      {:else if series && !closed}
        <p class="soft">{series.warning}</p>
      {:else if underWay && !closed}
        <p class="soft">You can watch, and the host can give you a bot’s seat.</p>
      {/if}
      {#if !series && (!me || me.seat)}<Button
          kind={underWay && !snapshot.free_seat ? "primary" : "quiet"}
          icon="eye"
          onclick={() => join(null)}
        >
          Just watch
        </Button>{/if}
      {#if !me && !closed && !snapshot.seat_request}
        {#each absent as { id, name } (id)}
          <Button kind="quiet" onclick={() => connection.send({ type: "ask-seat", person: id })}>
            <span class="two-lines">I am {name}, on a new device</span>
          </Button>
        {/each}
      {/if}
    </section>
    <div class="stack">
      {#if me && !closed}<section class={["panel", { first: me.host }]} aria-label="Invite">
          <Invite {snapshot} />
        </section>{/if}
      {#if hasServer && me?.host && !series && !underWay}<Listing code={snapshot.code} />{/if}
      <section class="panel rules">
        <div>
          <h2>
            {series
              ? `${countOf(series.length(snapshot), series.noun)} of ${title}`
              : `${title} to ${snapshot.rules.target}`}
          </h2>
          <p class="soft">
            {snapshot.turn_seconds ? `${snapshot.turn_seconds} seconds a turn` : "No turn timer"}, {snapshot.hints_allowed
              ? "hints allowed"
              : "no hints"}
          </p>
        </div>
        <Button size="small" onclick={() => (sheet = mayChange ? "setup" : "rules")}>
          {mayChange ? "Change" : "See the rules"}
        </Button>
      </section>
      {#if me}<section class="panel" aria-label="People">
          <People {connection} {snapshot} />
        </section>{/if}
      {#if notice}<p class="soft">{notice}</p>{/if}
    </div>
  </div>
  {#snippet footer()}
    <Problem
      text={connection.online
        ? (connection.problem ?? connection.warning)
        : (connection.whyLost ?? "Reconnecting…")}
    />
    <Notice text={connection.news} />
    <SeatRequest {connection} {snapshot} />
    {#if closed}
      <Ending {snapshot} />
    {:else if me?.host}
      <Button
        kind="primary"
        size="large"
        onclick={() => connection.send({ type: "start", state: snapshot.state })}
      >
        Start the game
      </Button>
    {:else if snapshot.game?.winner && me?.seat && !me.ready}
      <Button
        kind="primary"
        size="large"
        onclick={() => connection.send({ type: "ready", state: snapshot.state })}
      >
        Play again
      </Button>
    {:else if me}
      <p class="waiting" role="status">Waiting for {host?.name ?? "the host"} to start</p>
    {/if}
  {/snippet}
</Screen>

{#if sheet === "setup"}
  <TableSetup {snapshot} {onclose} onsave={(choices) => connection.send(choices)} />
{:else if sheet === "rules"}
  <Sheet title="The rules" {onclose}><RulesList rules={snapshot.rules} /></Sheet>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 12px 32px;
  }
  /* A host's first job is to invite, and on a short phone the seats would push that out of sight. */
  @media (orientation: portrait) and (max-width: 700px) and (max-height: 740px) {
    .columns > div {
      display: contents;
    }
    .first {
      order: -1;
    }
  }
  .rules {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .waiting {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
