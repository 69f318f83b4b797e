<!-- @component All that a solver would have seen, had they played the hand from its start. -->
<script lang="ts">
  import type { PuzzleShown } from "../../api/messages";
  import type { Seating } from "../../seats/seating";
  import Sheet from "../../ui/Sheet.svelte";
  import Tracker from "../../coach/Tracker.svelte";
  import Tricks from "../../coach/Tricks.svelte";

  interface Props {
    puzzle: PuzzleShown;
    seating: Seating;
    onclose: () => void;
  }

  let { puzzle, seating, onclose }: Props = $props();
</script>

<Sheet title="Play so far" {onclose}>
  <Tracker suits={puzzle.tracker} {seating} />
  <Tricks tricks={puzzle.tricks} seats={seating.seats} />
</Sheet>
