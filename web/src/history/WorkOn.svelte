<!-- @component The kinds of mistake that cost most, each with its examples, trend and remedies. -->
<script lang="ts">
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { Fetched, sitDown } from "../app/requests.svelte";
  import { countOf } from "../app/words";
  import Move from "../coach/Move.svelte";
  import { percent, stageOf } from "../coach/words";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import { handAddress } from "./review/addresses";

  const TRENDS = {
    shrinking: "Getting rarer",
    steady: "No clear change",
    growing: "Getting commoner",
  };
  const statistics = new Fetched(() => call("get_statistics"));
  const task = new Task();
  const habits = $derived(statistics.value?.habits.filter(({ is_clear }) => is_clear) ?? []);
  const start = (lesson_id: string) => task.run(() => sitDown(call("start_lesson", { lesson_id })));
</script>

<Screen title="What to work on" back="#/statistics">
  {#if !statistics.value}
    <Pending request={statistics} text="Going through your reviews…" />
  {:else if !habits.length}
    {const more = $derived(statistics.value.hands_to_review)}
    <p class="panel">
      {#if more}
        It is too soon to say. Review {countOf(more, "more hand")}, and the mistakes that cost you
        most are named here.
      {:else}
        No kind of mistake keeps coming back in your reviewed hands.
      {/if}
    </p>
    <Button kind="primary" href="#/history">Review a game</Button>
  {:else}
    <p class="soft">From your last {countOf(habits[0].hands, "reviewed hand")}, costliest first.</p>
    {#each habits as habit (habit.habit)}
      {const { mistakes, loss, trend, earlier, lately } = $derived(habit)}
      <Panel
        title={habit.title}
        line="{countOf(mistakes, 'mistake')}, each losing about {percent(
          loss / mistakes,
        )} of a win."
      >
        {#if trend}
          <p>
            <b class={{ good: trend === "shrinking", bad: trend === "growing" }}>
              {TRENDS[trend]}:
            </b>
            {earlier} in the older half of those hands, {lately} in the newer.
          </p>
        {/if}
        <ol aria-label="The worst examples">
          {#each habit.worst ?? [] as slip, place (place)}
            <li>
              <a href={handAddress(slip.game_id, slip.hand, {}, slip.step)}>
                <span>
                  <Move action={slip.action} /> instead of <Move action={slip.best} bare />
                  <span class="soft">Hand {slip.hand}, {stageOf(slip)}</span>
                </span>
                <b class="bad">−{percent(slip.loss)}</b>
              </a>
            </li>
          {/each}
        </ol>
        <div class="row">
          <Button size="small" icon="bulb" onclick={() => start(habit.lesson)}>Its lesson</Button>
          <Button size="small" icon="target" href="#/puzzles?theme={habit.theme}">
            Its puzzles
          </Button>
        </div>
      </Panel>
    {/each}
    <Problem text={task.problem} />
  {/if}
</Screen>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--touch);
    padding: 6px 0;
    border-top: 1px solid var(--line);
    color: var(--ink);
    text-decoration: none;
  }
  a .soft {
    display: block;
    font-size: 0.85rem;
    text-decoration: underline;
  }
</style>
