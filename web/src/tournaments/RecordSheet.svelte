<!-- @component One pair's record against each of the others. -->
<script lang="ts">
  import type { DeskGame, DeskRound, TournamentShown } from "../api/messages";
  import Sheet from "../ui/Sheet.svelte";
  import { pairName, scoreOf } from "./words";

  interface Props {
    shown: TournamentShown;
    rounds: DeskRound[];
    pair: number;
    onclose: () => void;
  }

  let { shown, rounds, pair, onclose }: Props = $props();

  const own = $derived(
    [...rounds, ...shown.bracket].flatMap(({ games }) =>
      games.filter(({ pairs }) => pairs.includes(pair)),
    ),
  );

  function gameLine(game: DeskGame): string {
    const side = game.pairs.indexOf(pair);
    if (game.winner === null) return `${game.round}: to play`;
    const score = game.scores
      ? `${scoreOf(game, side)} to ${scoreOf(game, 1 - side)}`
      : "by a walkover";
    return `${game.round}: ${game.winner === pair ? "won" : "lost"} ${score}`;
  }
</script>

<Sheet title={pairName(shown, pair)} {onclose}>
  {#each shown.standings as { pair: other } (other)}
    {const games = $derived(other === pair ? [] : own.filter(({ pairs }) => pairs.includes(other)))}
    {const wins = (by: number) => games.filter(({ winner }) => winner === by).length}
    {#if games.length}
      <div>
        <h3><span>v {pairName(shown, other)}</span> <span>{wins(pair)}–{wins(other)}</span></h3>
        {#each games as game (game.id)}<p class="soft">{gameLine(game)}</p>{/each}
      </div>
    {/if}
  {/each}
</Sheet>

<style>
  h3 {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 10px;
  }
</style>
