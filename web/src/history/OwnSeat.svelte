<!-- @component Corrects which seat was the player's in a game that they imported. -->
<script lang="ts">
  import type { GameDetail, Seat } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { SEAT_NAMES } from "../app/words";
  import Problem from "../ui/Problem.svelte";
  import Segmented from "../ui/Segmented.svelte";

  let { detail, onchanged }: { detail: GameDetail; onchanged: () => void } = $props();

  const task = new Task();

  const change = (seat: Seat) =>
    task.run(async () => {
      await call("change_imported_seat", { game_id: detail.summary.id, seat });
      onchanged();
    });
</script>

<Segmented
  label="Your seat in this imported game"
  value={detail.summary.seat}
  options={detail.rules.seats.map((seat) => ({ value: seat, label: SEAT_NAMES[seat] }))}
  onchange={change}
/>
<Problem text={task.problem} />
