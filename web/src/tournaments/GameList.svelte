<!-- @component Games, each with its two pairs, its table and clock, or its result. -->
<script lang="ts">
  import type { DeskGame, TournamentShown } from "../api/messages";
  import Clock from "../ui/Clock.svelte";
  import { scoreOf, sideName } from "./words";

  interface Props {
    shown: TournamentShown;
    games: DeskGame[];
    hasRounds?: boolean;
    ongame?: (game: DeskGame) => void;
  }

  let { shown, games, hasRounds, ongame }: Props = $props();

  const noteOf = ({ round, how }: DeskGame) =>
    [hasRounds && round, how === "clock" && "On the clock", how === "walkover" && "Walkover"]
      .filter(Boolean)
      .join(" · ");
</script>

{#snippet card(game: DeskGame)}
  {#if game.table}<span class="number"><small>Table</small> {game.table}</span>{/if}
  <span class="sides">
    {#if noteOf(game)}<span class="soft note">{noteOf(game)}</span>{/if}
    {#each [0, 1] as side (side)}
      {const won = $derived(game.winner !== null && game.winner === game.pairs[side])}
      <span class={{ won, lost: game.winner !== null && !won }}>
        {sideName(shown, game, side)}{#if won}<span class="visually-hidden">, won</span>{/if}
      </span>
      <span class={["score", { won }]}>{scoreOf(game, side)}</span>
    {/each}
  </span>
  {#if game.ends_at && game.winner === null}<Clock endsAt={game.ends_at} />{/if}
{/snippet}

<ul>
  {#each games as game, at (game.id || at)}
    <li>
      {#if ongame && game.id}
        <button class="game" onclick={() => ongame(game)}>{@render card(game)}</button>
      {:else}
        <div class="game">{@render card(game)}</div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    break-inside: avoid;
  }
  .game {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    height: 100%;
    padding: 10px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: left;
  }
  button:hover {
    background: var(--raised);
  }
  .number {
    display: grid;
    color: var(--accent);
    font-size: 1.6rem;
    font-weight: 600;
    line-height: 1;
    text-align: center;
  }
  small {
    font-size: 0.7rem;
    font-weight: 500;
  }
  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 8px;
    overflow-wrap: anywhere;
  }
  .note {
    grid-column: 1 / -1;
    font-size: 0.78rem;
  }
  .score {
    text-align: right;
  }
  .won {
    font-weight: 600;
  }
  .lost {
    color: var(--ink-soft);
  }
</style>
