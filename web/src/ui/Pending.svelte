<!-- @component Stands in for something that has not arrived: the wait, or what went wrong. -->
<script lang="ts">
  import type { Text } from "../api/transport";
  import Button from "./Button.svelte";
  import Problem from "./Problem.svelte";
  import Waiting from "./Waiting.svelte";

  interface Props {
    request: { problem: Text | null; load(): unknown };
    text: string;
    progress?: number;
  }

  let { request, text, progress }: Props = $props();
</script>

{#if request.problem}
  <Problem text={request.problem} />
  <Button onclick={() => request.load()}>Ask again</Button>
{:else}
  <Waiting {text} {progress} />
{/if}
