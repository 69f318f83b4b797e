<!-- @component Everything but the next game, in quiet rows of three. A short last row stretches. -->
<script lang="ts">
  import DailyTile from "../daily/DailyTile.svelte";
  import Tile from "../ui/Tile.svelte";
</script>

<nav aria-label="More ways to play">
  <DailyTile />
  <Tile icon="people" title="Play with friends" href="#/friends" />
  <Tile icon="next" title="Pass and play" href="#/pass-and-play" />
  <Tile icon="pencil" title="Score pad" href="#/pads" />
  <Tile icon="bulb" title="Learn" href="#/learn" />
  <Tile icon="target" title="Puzzles" href="#/puzzles" />
  <Tile icon="chart" title="History" href="#/history" />
  <Tile icon="cards" title="Analyse a hand" href="#/analyse" />
  <Tile icon="trophy" title="Club" href="#/club" />
  <Tile icon="flag" title="Tournaments" href="#/tournaments" />
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 6px;
    font-size: 0.88rem;
  }
  nav > :global(.tile) {
    flex: 1 1 30%;
    flex-direction: column;
    justify-content: center;
    gap: 4px;
    min-height: 68px;
    padding: 8px 4px;
    text-align: center;
  }
</style>
