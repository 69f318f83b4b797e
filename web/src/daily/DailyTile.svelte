<!-- @component The home screen's way to the daily deal, with the state of the streak. -->
<script lang="ts">
  import { call } from "../api/transport";
  import Tile from "../ui/Tile.svelte";
  import { Fetched } from "../app/requests.svelte";
  import { liveToday } from "./calendar-day.svelte";
  import { today } from "./days";

  const calendar = new Fetched(() => call("get_daily_calendar", { today: today() }));

  const line = $derived.by(() => {
    const { streak = 0, days = [] } = calendar.value ?? {};
    const mark = days.find(({ day }) => day === liveToday());
    if (mark) return mark.score === null ? "Under way" : `Done · streak ${streak}`;
    return streak ? `Streak ${streak}` : undefined;
  });
</script>

<Tile icon="calendar" title="Daily deal" {line} href="#/daily" />
