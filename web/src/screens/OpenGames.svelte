<!-- @component Every table where this player still has a seat. -->
<script lang="ts">
  import { call } from "../api/transport";
  import type { OpenTable } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { titleOf } from "../rules/setup.svelte";
  import { kindOf } from "../tables/kinds";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Tile from "../ui/Tile.svelte";
  import { standing } from "./standing";

  let { onclose }: { onclose: () => void } = $props();

  const leaving = new Task();

  function leave(table: OpenTable) {
    const cost = kindOf(table).costOfLeaving ?? "You cannot come back to it.";
    if (!confirm(`Leave this game? ${cost}`)) return;
    void leaving.run(async () => {
      await call("leave_table", { code: table.code });
      await player.refresh();
    });
  }
</script>

<Sheet title="Open games" {onclose}>
  <Problem text={leaving.problem} />
  {#each player.home.tables as table (table.code)}
    <div class="game">
      <Tile
        icon={table.shared ? "people" : "play"}
        title="{table.your_turn ? 'Your turn: ' : ''}{titleOf(table.options)} to {table.target}"
        line={standing(table)}
        href="#/t/{table.code}"
      />
      <Button size="small" kind="quiet" onclick={() => leave(table)}>Leave</Button>
    </div>
  {:else}
    <p>You have no open games.</p>
  {/each}
</Sheet>

<style>
  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
