<!-- @component Asks for a name before showing what other people will see it in. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import Button from "../ui/Button.svelte";
  import NameField from "../ui/NameField.svelte";
  import Problem from "../ui/Problem.svelte";

  interface Props {
    children?: Snippet;
    /** Fetches again whatever holds the name. The children wait for it. */
    onnamed?: () => Promise<unknown>;
  }

  let { children, onnamed }: Props = $props();

  const task = new Task();
  let name = $state("");
  // A name may have been given since the page loaded: at a table, or in another tab.
  if (!player.home.profile.name) void new Task().run(() => player.refresh());

  function save(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => player.change({ name }).then(onnamed));
  }
</script>

{#if player.home.profile.name && !task.busy}
  {@render children?.()}
{:else}
  <form class="stack" onsubmit={save}>
    <NameField bind:name />
    <Problem text={task.problem} />
    <Button kind="primary" type="submit">Continue</Button>
  </form>
{/if}
