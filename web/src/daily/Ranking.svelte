<!-- @component The first attempts at a day, on this server. -->
<script lang="ts">
  import type { DailyDay } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { countOf, points } from "../app/words";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Panel from "../ui/Panel.svelte";

  let { deal, onrenamed }: { deal: DailyDay; onrenamed: () => unknown } = $props();

  const task = new Task();
  let name = $state("");

  function rename(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => player.change({ name }).then(onrenamed));
  }
</script>

<Panel
  title="Ranking"
  line={deal.players
    ? `${countOf(deal.players, "player")} on this server`
    : "Nobody on this server has finished this deal yet."}
>
  {#if deal.players}
    <ol>
      {#each deal.ranking as { rank, name, score, you }, place (place)}
        <li class={{ you }}>
          <span class="rank">{rank}</span>
          <span class="clip">{name}{you ? " (you)" : ""}</span>
          <b>{points(score)}</b>
        </li>
      {/each}
    </ol>
  {/if}
  {#if deal.result && !player.home.profile.name}
    <form onsubmit={rename}>
      <label class="field">
        Your name in the ranking
        <input bind:value={name} required maxlength={player.catalogue.name_length} />
      </label>
      <Button type="submit">Save</Button>
    </form>
    <Problem text={task.problem} />
  {/if}
</Panel>

<style>
  ol {
    margin: 0 -8px;
    padding: 0;
  }
  li,
  form {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 8px;
  }
  li {
    padding: 6px 8px;
    border-radius: 10px;
  }
  .you {
    color: var(--accent);
    background: var(--night);
  }
  .rank {
    min-width: 1.4em;
  }
  form {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
  }
</style>
