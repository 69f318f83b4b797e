<!-- @component Where to go once a daily deal, a challenge, a second try or a lesson is over. -->
<script lang="ts">
  import type { Snapshot } from "../../api/messages";
  import Button from "../../ui/Button.svelte";
  import NextLesson from "../../learn/lessons/NextLesson.svelte"; // eslint-disable-line page/layers
  import { memory } from "../../coach/memory";

  let { snapshot }: { snapshot: Snapshot } = $props();

  const { code, kind, coach } = $derived(snapshot);
</script>

{#if coach?.lesson}
  <Button href="#/learn">All lessons</Button>
  <NextLesson lesson={coach.lesson} />
{:else}
  <Button href="#/">Home</Button>
  {#if coach?.day}
    <Button kind="primary" href="#/daily/{coach.day}">
      {kind === "daily" ? "See your result" : "Back to the daily"}
    </Button>
  {:else if kind === "challenge"}
    <Button kind="primary" href="#/games/{coach?.game_id}/challenge">Compare results</Button>
  {:else if memory.retry.code === code}
    <Button kind="primary" href={memory.retry.from}>Back to the review</Button>
  {:else}
    <Button kind="primary" href="#/history">Your games</Button>
  {/if}
{/if}
