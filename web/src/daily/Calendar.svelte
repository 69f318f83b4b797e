<!-- @component A month of daily deals. A day that has come is a link, and shows how it went. -->
<script lang="ts">
  import type { DailyMark } from "../api/messages";
  import { signed } from "../app/words";
  import Button from "../ui/Button.svelte";
  import { tone } from "../coach/words";
  import { dayName, FIRST_MONTH, monthAfter, monthName, monthOf, today, weeksOf } from "./days";

  let { marks, chosen }: { marks: DailyMark[]; chosen: string } = $props();

  const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
  let month = $derived(monthOf(chosen));

  function outcome(day: string) {
    const mark = marks.find((each) => each.day === day);
    if (!mark) return null;
    if (mark.score === null) return { sign: "…", words: "under way" };
    if (mark.par === null) return { sign: "✓", words: "played" };
    const lead = mark.score - mark.par;
    if (!lead) return { sign: "par", words: "level with par" };
    return { sign: signed(lead), words: `${signed(lead)} against par`, tone: tone(lead) };
  }
</script>

<div class="month">
  <Button
    kind="quiet"
    icon="back"
    label="Month before"
    disabled={month <= FIRST_MONTH}
    onclick={() => (month = monthAfter(month, -1))}
  />
  <h3 aria-live="polite">{monthName(month)}</h3>
  <Button
    kind="quiet"
    icon="next"
    label="Month after"
    disabled={month >= monthOf(today())}
    onclick={() => (month = monthAfter(month, 1))}
  />
</div>
<table aria-label={monthName(month)}>
  <thead>
    <tr>
      {#each WEEKDAYS as weekday (weekday)}<th class="soft">{weekday}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each weeksOf(month) as week, row (row)}
      <tr>
        {#each week as day, column (column)}
          <td>
            {#if day && day <= today()}
              {const played = $derived(outcome(day))}
              <a
                href="#/daily/{day}"
                class={{ played, today: day === today() }}
                aria-current={day === chosen ? "date" : undefined}
                aria-label={dayName(day) + (played ? `: ${played.words}` : "")}
              >
                {Number(day.slice(8))}
                {#if played}<small class={played.tone}>{played.sign}</small>{/if}
              </a>
            {:else if day}
              <span class="soft">{Number(day.slice(8))}</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -10px;
  }
  table {
    width: 100%;
    border-spacing: 3px;
    table-layout: fixed;
    text-align: center;
  }
  th {
    font-size: 0.78rem;
  }
  td {
    height: 44px;
    padding: 0;
  }
  a {
    display: grid;
    place-content: center;
    height: 44px;
    border-radius: 10px;
    color: var(--ink);
    background: var(--raised);
    line-height: 1.1;
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.15);
  }
  .played {
    background: var(--night);
  }
  .today {
    color: var(--accent);
    font-weight: 700;
  }
  [aria-current] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  small {
    font-size: 0.7rem;
    font-weight: 600;
  }
</style>
