<!-- @component Somebody says that they are a person who is away: the others' say, or the asker's wait. -->
<script lang="ts">
  import type { Snapshot } from "../api/messages";
  import Button from "../ui/Button.svelte";
  import Asking from "./Asking.svelte";
  import type { Connection } from "./connection.svelte";

  let { connection, snapshot }: { connection: Connection; snapshot: Snapshot } = $props();

  const nameOf = (person: number) => snapshot.people.find(({ id }) => id === person)?.name;
</script>

{#if snapshot.seat_request}
  {const { person, awaited, yours } = $derived(snapshot.seat_request)}
  {const name = $derived(nameOf(person))}
  {const waiting = $derived(`Waiting for ${awaited.map(nameOf).join(", ")} to agree`)}
  {const answer = (agree: boolean) => connection.send({ type: "answer-seat", person, agree })}
  {#if yours}
    <Asking text="{waiting} that you are {name}.">
      <Button size="small" onclick={() => answer(false)}>Cancel</Button>
    </Asking>
  {:else if awaited.some((id) => id === snapshot.me)}
    <Asking
      text="Someone on a new device says they are {name}, and would see that seat’s cards. Is it {name}?"
    >
      <Button size="small" onclick={() => answer(false)}>No</Button>
      <Button size="small" kind="primary" onclick={() => answer(true)}>Yes, let them sit</Button>
    </Asking>
  {:else}
    <Asking text="{waiting} that a new device is {name}’s." />
  {/if}
{/if}
