<!-- @component The kinds of mistake that cost most, each with its trend and its remedies. -->
<script lang="ts">
  import type { CostlyHabit } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { countOf } from "../app/words";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Panel from "../ui/Panel.svelte";
  import { sitDown } from "../app/requests.svelte";
  import { percent } from "../coach/words";

  let { habits }: { habits: CostlyHabit[] } = $props();

  const TRENDS = { shrinking: "Shrinking", steady: "Steady", growing: "Growing" };
  const task = new Task();
  const start = (lesson_id: string) => task.run(() => sitDown(call("start_lesson", { lesson_id })));
</script>

<Panel
  title="Your costliest habits"
  line={habits.length ? `From ${countOf(habits[0].hands, "reviewed hand")}.` : undefined}
>
  {#each habits as { habit, title, lesson, theme, mistakes, loss, earlier, lately, trend } (habit)}
    <div class="habit">
      <h3>{title}</h3>
      <p>
        {countOf(mistakes, "mistake")}, losing {percent(loss / mistakes)} of a win on average.
        {#if trend}
          <b class={{ good: trend === "shrinking", bad: trend === "growing" }}>{TRENDS[trend]}:</b>
          {earlier} in the older half of those hands, {lately} in the newer.
        {:else}
          <span class="soft">Review ten hands to see whether it is shrinking.</span>
        {/if}
      </p>
      <div class="row">
        <Button size="small" icon="bulb" onclick={() => start(lesson)}>Its lesson</Button>
        <Button size="small" icon="target" href="#/puzzles?theme={theme}">Its puzzles</Button>
      </div>
    </div>
  {:else}
    <p>None so far. <a href="#/history">Review a game</a>, and its mistakes are counted here.</p>
  {/each}
  <Problem text={task.problem} />
</Panel>

<style>
  .habit {
    display: grid;
    gap: 6px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>
