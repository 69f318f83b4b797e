<!-- @component A lesson's idea as it starts, and the way on once its point is made. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Snapshot } from "../../api/messages";
  import { worded } from "../../app/terms";
  import { offerFocus } from "../../ui/focus";
  import Button from "../../ui/Button.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Explained from "../../coach/Explained.svelte";
  import { memory } from "../../coach/memory";
  import NextLesson from "./NextLesson.svelte";

  let { snapshot, settled }: { snapshot: Snapshot; settled: boolean } = $props();

  const lesson = $derived(snapshot.coach?.lesson);
  /** Once the hand is over, its summary offers the way on. */
  const over = $derived(snapshot.game?.hand.phase === "over");
  let sheet = $state<"idea" | "done" | null>(
    untrack(() => (lesson?.done === false ? "idea" : null)),
  );
  let done = $state(false);

  $effect(() => {
    if (done || !lesson?.done || !settled) return;
    done = true;
    if (!memory.lessonsDone.includes(lesson.id)) memory.lessonsDone.push(lesson.id);
    sheet = over ? null : "done";
  });

  async function onclose() {
    sheet = null;
    await tick();
    offerFocus(document.querySelector<HTMLElement>('main [aria-disabled="false"]'));
  }
</script>

<Button size="small" icon="info" onclick={() => (sheet = "idea")}>
  <span class="word">The idea</span>
</Button>
{#if done && !over}
  <Button size="small" kind="primary" icon="check" onclick={() => (sheet = "done")}>
    <span class="word">Go on</span>
  </Button>
{/if}

{#if lesson && sheet === "idea"}
  <Sheet title={worded(lesson.title)} {onclose}>
    <p class="idea"><Explained text={lesson.intro} /></p>
    <p class="soft">
      Tap an underlined word to see what it means. The coach suggests each move, and says why. You
      may choose any other.
    </p>
    {#snippet footer()}
      <Button href="#/learn">All lessons</Button>
      <Button kind="primary" onclick={onclose}>To the table</Button>
    {/snippet}
  </Sheet>
{:else if lesson && sheet === "done"}
  <Sheet title="Lesson done" {onclose}>
    <p class="idea">
      You have finished <b>{worded(lesson.title)}</b>.
      {lesson.next ? "Go on, or play this hand to its end." : "That was the last lesson."}
    </p>
    {#snippet footer()}
      <Button onclick={onclose}>Keep playing</Button>
      <NextLesson {lesson} />
    {/snippet}
  </Sheet>
{/if}

<style>
  .idea {
    font-size: 1.08rem;
    line-height: 1.45;
  }
</style>
