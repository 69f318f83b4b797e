<!-- @component The foot of a summary: go on, or see whom the table is waiting for. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Snapshot } from "../../api/messages";
  import type { Connection } from "../connection.svelte";
  import { kindOf } from "../kinds";
  import Button from "../../ui/Button.svelte";

  interface Props {
    connection: Connection;
    snapshot: Snapshot;
    clock: Snippet;
  }

  let { connection, snapshot, clock }: Props = $props();

  const { people, state } = $derived(snapshot);
  const me = $derived(people.find(({ id }) => id === snapshot.me));
  const { series } = $derived(kindOf(snapshot));
  const rematch = $derived(!!(snapshot.game?.winner || series));
  /** The next hand goes on without those who are away, and the next game does not. */
  const awaited = $derived(
    people.filter(({ seat, away, ready }) => seat && (away ? rematch : !ready)),
  );
  const names = $derived(awaited.map(({ name, away }) => (away ? `${name} (away)` : name)));
</script>

{#if rematch}<Button href="#/">Home</Button>{/if}
{#if me?.seat && !me.ready}
  <Button kind="primary" onclick={() => connection.send({ type: "ready", state })}>
    {series ? `Next ${series.noun}` : rematch ? "Play again" : "Next hand"}
  </Button>
{:else}
  <p class="soft" role="status">
    Waiting for {names.join(", ") || "the players"}
    {@render clock()}
  </p>
  {#if rematch && me?.host && awaited.length}
    <Button onclick={() => connection.send({ type: "start", state })}>Start now</Button>
  {/if}
{/if}

<style>
  p {
    align-self: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
