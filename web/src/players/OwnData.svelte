<!-- @component Take away all that is the player's, or delete it. -->
<script lang="ts">
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { go } from "../app/router.svelte";
  import Panel from "../ui/Panel.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Switch from "../ui/Switch.svelte";

  const deleting = new Task();
  let asking = $state(false);
  let sure = $state(false);

  const deleteAll = () =>
    deleting.run(async () => {
      await call("delete_player");
      await player.refresh();
      go("/");
    });
</script>

<Panel title="Your data" line="Games, rating, daily results, score pads and rules.">
  <div class="row">
    <Button icon="download" href="#/backup">Export</Button>
    <Button kind="quiet" icon="trash" onclick={() => (asking = true)}>Delete everything</Button>
  </div>
</Panel>

{#if asking}
  <Sheet title="Delete everything?" onclose={() => (asking = sure = false)}>
    <p>
      All that this server keeps for you goes, on every device. People you played with keep those
      games, without your name.
    </p>
    <Switch label="I know that this cannot be undone" bind:checked={sure} />
    <Problem text={deleting.problem} />
    {#snippet footer()}
      <Button icon="trash" aria-disabled={!sure} onclick={() => sure && deleteAll()}>Delete</Button>
      <Button kind="primary" onclick={() => (asking = sure = false)}>Keep it all</Button>
    {/snippet}
  </Sheet>
{/if}
