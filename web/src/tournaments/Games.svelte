<!-- @component Every round, with the one under way open. -->
<script lang="ts">
  import type { DeskGame, DeskRound, TournamentShown } from "../api/messages";
  import GameList from "./GameList.svelte";
  import { dayOf, pairName } from "./words";

  interface Props {
    shown: TournamentShown;
    rounds: DeskRound[];
    /** For paper, where nothing opens. */
    allOpen?: boolean;
    ongame?: (game: DeskGame) => void;
  }

  let { shown, rounds, allOpen, ongame }: Props = $props();

  const all = $derived(
    [...rounds, ...shown.bracket]
      .map((round) => ({ ...round, games: round.games.filter(({ id }) => id) }))
      .filter(({ games }) => games.length),
  );
  const played = (games: DeskGame[]) => games.filter(({ winner }) => winner !== null).length;
  const latest = $derived(all.findLast(({ games }) => played(games)) ?? all.at(0));
  const toggled = $state<Record<string, boolean>>({});
</script>

<section class="stack">
  {#each all as { title, day, games, bye } (title)}
    {const open = $derived(toggled[title] ?? (allOpen || title === latest?.title))}
    <details {open} ontoggle={(event) => (toggled[title] = event.currentTarget.open)}>
      <summary>
        <b>{title}</b>
        <span class="soft">
          {day ? `${dayOf(day)} · ` : ""}{played(games)} of {games.length} played
        </span>
      </summary>
      {#if open}
        <GameList {shown} {games} {ongame} />
        {#if bye !== null}<p class="soft">Bye: {pairName(shown, bye)}</p>{/if}
      {/if}
    </details>
  {/each}
  {#if shown.set_aside.length}
    <h3>Set aside by a correction</h3>
    <p class="soft">These were played. Each counts again if the draw brings its game back.</p>
    <GameList {shown} games={shown.set_aside} hasRounds />
  {/if}
</section>

<style>
  section {
    gap: 4px;
  }
  summary {
    padding-block: 11px;
    cursor: pointer;
    break-after: avoid;
  }
  p {
    margin-block: 6px;
  }
</style>
