<!-- @component What the player has achieved, each with its game, and what is still to come. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { Milestone } from "../api/messages";
  import { call } from "../api/transport";
  import { Fetched } from "../app/requests.svelte";
  import Icon from "../ui/Icon.svelte";
  import Pending from "../ui/Pending.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import { describe } from "./words";

  let open = true;
  onDestroy(() => (open = false));
  let milestones = $state.raw<Milestone[]>([]);
  const reading = new Fetched(async () => {
    for (let done = false; open && !done;) ({ milestones, done } = await call("get_milestones"));
  });
  const reached = $derived(milestones.filter((one) => one.reached));

  function when({ started_at, day }: Milestone): string {
    const date = new Date(started_at === null ? `${day}T12:00` : started_at * 1000);
    return date.toLocaleDateString("en-GB", { dateStyle: "medium" });
  }
</script>

<Screen title="Milestones">
  {#if reading.busy || reading.problem}
    <Pending request={reading} text="Reading your games…" />
  {:else}
    <p class="soft">
      {reached.length} of {milestones.length}, from the finished games in your History.
    </p>
  {/if}
  <ul class="stack">
    {#each reached as one (one.id)}
      <li>
        <Tile
          icon="trophy"
          title={describe(one.id).title}
          line="{when(one)} · See the game"
          href={one.game_id ? `#/games/${one.game_id}` : `#/daily/${one.day}`}
        />
      </li>
    {/each}
    {#each milestones.filter((one) => !one.reached) as { id } (id)}
      {const { title, how } = $derived(describe(id))}
      <li class="ahead">
        <Icon name="flag" />
        <span><b>{title}</b> <span class="soft">{how}</span></span>
      </li>
    {/each}
  </ul>
</Screen>

<style>
  ul {
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .ahead {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 10px;
    padding: 9px 12px;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    color: var(--ink-soft);
    line-height: 1.2;
  }
  .ahead > span {
    display: grid;
  }
</style>
