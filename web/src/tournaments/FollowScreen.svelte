<!-- @component A tournament by its read-only link. -->
<script lang="ts">
  import type { Followed } from "../api/messages";
  import { call } from "../api/transport";
  import { setAppTime } from "../app/clock";
  import { every } from "../app/polling.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Pending from "../ui/Pending.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Board from "./Board.svelte";

  let { code }: { code: string } = $props();

  let latest: Followed | undefined;
  const followed = new Fetched(async () => {
    const reply = await call("follow_tournament", { code, mark: latest?.mark ?? "" });
    setAppTime(reply.now);
    return (latest = reply.shown ? reply : latest);
  });
  const catchUp = () => document.hidden || followed.load();
  every(5, catchUp);
</script>

<svelte:document onvisibilitychange={catchUp} />

{#if followed.value?.shown}
  <Board shown={followed.value.shown} rounds={followed.value.rounds ?? []}>
    <Problem text={followed.problem} />
  </Board>
{:else}
  <Screen title="Tournament"><Pending request={followed} text="Finding the tournament…" /></Screen>
{/if}
