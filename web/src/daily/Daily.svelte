<!-- @component One day's deal: the way in or the result, the ranking, and the calendar. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { hasServer } from "../api/host";
  import { call } from "../api/transport";
  import { Task } from "../api/task.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Columns from "../ui/Columns.svelte";
  import Figures from "../ui/Figures.svelte";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched, sitDown } from "../app/requests.svelte";
  import Calendar from "./Calendar.svelte";
  import { liveToday } from "./calendar-day.svelte";
  import { dayName, isPlayable, today } from "./days";
  import Ranking from "./Ranking.svelte";
  import Result from "./Result.svelte";

  let { day: wanted }: { day?: string } = $props();

  const opened = today();
  /** The day whose deal is offered as today's. */
  let current = $state(opened);
  const day = $derived(wanted && isPlayable(wanted) ? wanted : current);
  const calendar = new Fetched(() => call("get_daily_calendar", { today: today() }));
  const deal = new Fetched(() => call("get_daily", { day }));
  const task = new Task();

  function turnTheDay() {
    current = today();
    deal.value = undefined;
    void deal.load();
    void calendar.load();
  }

  function play() {
    if (current !== today()) turnTheDay();
    else void task.run(() => sitDown(call("play_daily", { day, today: current })));
  }

  $effect(() => {
    if (liveToday() !== current && !deal.busy) untrack(turnTheDay);
  });

  const mark = $derived(calendar.value?.days.find((each) => each.day === day));
  const waiting = $derived(
    mark && mark.score !== null && mark.par === null
      ? "Expert is playing your cards, to set par…"
      : "Fetching the deal…",
  );

  $effect(() => {
    // The calendar may have been read before par was known.
    if (deal.value?.result && mark?.par === null && !calendar.problem) void calendar.load();
  });
</script>

<Screen title="Daily deal" wide>
  {#if wanted && day !== wanted}<Problem
      text="That day has no deal to play. Here is today's."
    />{/if}
  {#if current !== opened}
    <p class="panel" role="status">
      A new day has begun.
      {#if day === current}
        This is its deal; <a href="#/daily/{opened}">the earlier one</a> is still open.
      {:else}
        <a href="#/daily">Today's deal</a> is the one that adds to your streak.
      {/if}
    </p>
  {/if}
  <Columns>
    <div class="stack">
      <Panel title={dayName(day)}>
        {#if !deal.value}
          <Pending request={deal} text={waiting} />
        {:else if deal.value.result}
          {const { game_id } = $derived(deal.value.result)}
          <Result result={deal.value.result} />
          <div class="row after">
            {#if game_id}<Button icon="chart" href="#/games/{game_id}">Review</Button>{/if}
            <Button icon="undo" onclick={play}>Practise</Button>
          </div>
        {:else}
          <div class="hands">
            {#each { length: 4 }, index (index)}
              <span style:rotate="{(index - 1.5) * 5}deg"><CardBack /></span>
            {/each}
          </div>
          <p>
            Four hands, and the same cards for everyone. Can you beat <b>par</b>, which is what
            Expert scores from your seat?
          </p>
          <Button kind="primary" size="large" onclick={play}>
            {deal.value.status === "playing" ? "Continue" : "Play"}
          </Button>
          <p class="soft">
            Your first attempt counts, and has no hints or undo.
            {#if day !== current}A past day adds nothing to a streak.{/if}
          </p>
        {/if}
        <Problem text={task.problem} />
      </Panel>
      {#if hasServer && deal.value}<Ranking deal={deal.value} onrenamed={() => deal.load()} />{/if}
    </div>
    <div class="stack">
      <Panel title="Your days">
        {#if calendar.value}
          {const { streak, best_streak, days } = $derived(calendar.value)}
          <Figures
            figures={[
              { name: "Streak", value: streak },
              { name: "Best streak", value: best_streak },
              { name: "Played", value: days.filter(({ score }) => score !== null).length },
            ]}
          />
          <Calendar marks={days} chosen={day} />
        {:else}
          <Pending request={calendar} text="Fetching your calendar…" />
        {/if}
      </Panel>
    </div>
  </Columns>
</Screen>

<style>
  .hands {
    --card: min(56px, 15vw);
    display: flex;
    justify-content: center;
    gap: 4px;
    padding: 6px 0;
  }
  .hands span {
    width: var(--card);
    transform-origin: 50% 150%;
  }
  .after > :global(*) {
    flex: 1;
  }
</style>
