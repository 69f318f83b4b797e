<script lang="ts">
  import type { GameSummary } from "../api/messages";
  import Button from "../ui/Button.svelte";
  import Tile from "../ui/Tile.svelte";
  import { aboutGame, outcomeOf } from "./summaries";

  interface Props {
    game: GameSummary;
    onexport: () => void;
    ondelete: () => void;
  }

  let { game, onexport, ondelete }: Props = $props();

  const outcome = $derived(outcomeOf(game));
</script>

<li>
  <Tile
    icon={game.won
      ? "trophy"
      : game.kind === "daily"
        ? "calendar"
        : game.finished || game.left
          ? "flag"
          : "clock"}
    title={outcome}
    line={aboutGame(game)}
    href="#/games/{game.id}"
  />
  <!-- A record holds the seed, and so would reveal the hands still to come. -->
  {#if game.finished}
    <Button
      kind="quiet"
      size="small"
      icon="download"
      label="Export: {outcome}"
      onclick={onexport}
    />
  {/if}
  <Button kind="quiet" size="small" icon="trash" label="Delete: {outcome}" onclick={ondelete} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-right: 6px;
    border-radius: var(--radius);
    background: var(--surface);
  }
  li > :global(a.tile) {
    flex: 1;
    min-width: 0;
    box-shadow: none;
  }
</style>
