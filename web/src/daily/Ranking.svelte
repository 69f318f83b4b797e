<!-- @component The first attempts at a day, on this server. -->
<script lang="ts">
  import type { DailyDay } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { countOf, points } from "../app/words";
  import Button from "../ui/Button.svelte";
  import NameField from "../ui/NameField.svelte";
  import Problem from "../ui/Problem.svelte";
  import Panel from "../ui/Panel.svelte";
  import Places from "../ui/Places.svelte";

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
    <Places places={deal.ranking.map((place) => ({ ...place, score: points(place.score) }))} />
  {/if}
  {#if deal.result && !player.home.profile.name}
    <form onsubmit={rename}>
      <NameField bind:name label="Your name in the ranking" />
      <Button type="submit">Save</Button>
    </form>
    <Problem text={task.problem} />
  {/if}
</Panel>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
    align-items: end;
  }
</style>
