<!-- @component The button that gives up one's place, once the cost has been said. -->
<script lang="ts">
  import type { Snapshot } from "../api/messages";
  import type { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { go } from "../app/router.svelte";
  import Button from "../ui/Button.svelte";
  import { kindOf } from "./kinds";

  let { snapshot, task, text }: { snapshot: Snapshot; task: Task; text: string } = $props();

  function leave() {
    const usual = snapshot.shared ? "A bot takes your seat." : "You cannot come back to it.";
    const isDone = snapshot.game?.winner || snapshot.status === "finished";
    const cost = isDone ? "" : (kindOf(snapshot).costOfLeaving ?? usual);
    if (!confirm(`Leave this table? ${cost}`.trim())) return;
    // A request, unlike a message on the channel, says whether it arrived.
    void task.run(async () => {
      await call("leave_table", { code: snapshot.code });
      go("/");
    });
  }
</script>

<Button kind="quiet" size="small" onclick={leave}>{text}</Button>
