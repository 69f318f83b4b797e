<!-- @component Asks for a name before showing what other people will see it in. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";

  let { children }: { children: Snippet } = $props();

  const task = new Task();
  let name = $state("");

  function save(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => player.change({ name }));
  }
</script>

{#if player.home.profile.name}
  {@render children()}
{:else}
  <form class="stack" onsubmit={save}>
    <label class="field">
      Your name
      <input
        bind:value={name}
        required
        maxlength={player.catalogue.name_length}
        autocomplete="given-name"
      />
    </label>
    <Problem text={task.problem} />
    <Button kind="primary" type="submit">Continue</Button>
  </form>
{/if}
