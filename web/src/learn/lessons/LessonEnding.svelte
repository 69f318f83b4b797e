<script lang="ts">
  import type { Snapshot } from "../../api/messages";
  import Button from "../../ui/Button.svelte";
  import NextLesson from "./NextLesson.svelte";

  let { snapshot }: { snapshot: Snapshot } = $props();
</script>

<Button href="#/learn">All lessons</Button>
{#if snapshot.coach?.lesson}<NextLesson lesson={snapshot.coach.lesson} />{/if}
