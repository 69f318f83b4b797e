<!-- @component The tutorial's lessons, and what to do after them. -->
<script lang="ts">
  import { call } from "../../api/transport";
  import { Task } from "../../api/task.svelte";
  import Button from "../../ui/Button.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { memory } from "../../coach/memory";
  import Pending from "../../ui/Pending.svelte";
  import { Fetched, sitDown } from "../../app/requests.svelte";
  import { term, worded } from "../../app/terms";

  const listed = new Fetched(() => call("list_lessons"));
  const task = new Task();

  const lessons = $derived(listed.value?.lessons ?? []);
  const isDone = (id: string) => memory.lessonsDone.includes(id);
  const next = $derived(lessons.find(({ id }) => !isDone(id)));
  const start = (id: string) => task.run(() => sitDown(call("start_lesson", { lesson_id: id })));
</script>

<Screen title="Learn">
  <p>
    Never taken a {term("trick")}? Each lesson is a few minutes at the real table, with a coach.
  </p>
  {#if !listed.value}<Pending request={listed} text="Fetching the lessons…" />{/if}
  <Problem text={task.problem} />
  {#if next}
    <Button kind="primary" size="large" onclick={() => start(next.id)}>
      {next === lessons[0] ? "Start the tutorial" : "Continue the tutorial"}
    </Button>
  {/if}
  <div class="stack list">
    {#each lessons as { id, title, summary }, index (id)}
      <Tile
        icon={isDone(id) ? "check" : "play"}
        title="{index + 1}. {worded(title)}{isDone(id) ? ' (done)' : ''}"
        line={worded(summary)}
        onclick={() => start(id)}
      />
    {/each}
  </div>
  <h2 class="eyebrow">Go further</h2>
  <div class="stack list">
    <Tile
      icon="book"
      title="Rules and strategy"
      line="The whole game, on one page"
      href="#/guide"
    />
    <Tile icon="target" title="Puzzles" line="Find the best bid or card" href="#/puzzles" />
    <Tile icon="cards" title="Analyse a hand" line="Enter any hand, and ask why" href="#/analyse" />
  </div>
</Screen>

<style>
  .list {
    gap: 8px;
  }
</style>
