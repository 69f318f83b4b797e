<script lang="ts">
  import type { LessonNote } from "../../api/messages";
  import { call } from "../../api/transport";
  import { Task } from "../../api/task.svelte";
  import Button from "../../ui/Button.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { sitDown } from "../../app/requests.svelte";

  let { lesson }: { lesson: LessonNote } = $props();

  const task = new Task();
</script>

<Problem text={task.problem} />
{#if lesson.next}
  <Button
    kind="primary"
    onclick={() => task.run(() => sitDown(call("start_lesson", { lesson_id: lesson.next! })))}
  >
    Next lesson
  </Button>
{:else}
  <Button kind="primary" href="#/new">Play a game</Button>
{/if}
