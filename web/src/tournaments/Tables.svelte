<!-- @component Who plays at which table, and who is next; at the end, the champions. -->
<script lang="ts">
  import type { DeskGame, TournamentShown } from "../api/messages";
  import Icon from "../ui/Icon.svelte";
  import GameList from "./GameList.svelte";
  import { pairName, stageLine } from "./words";

  interface Props {
    shown: TournamentShown;
    ongame?: (game: DeskGame) => void;
  }

  let { shown, ongame }: Props = $props();

  const { playing, waiting, bye, champion, heading } = $derived(shown);
  const first = $derived(playing.at(0) ?? waiting.at(0));
  const hasRounds = $derived([...playing, ...waiting].some(({ round }) => round !== first?.round));
</script>

<section class="stack">
  {#if champion !== null}
    <div class="panel champion">
      <Icon name="trophy" size={44} />
      <h2>{pairName(shown, champion)}</h2>
      <p class="eyebrow">Champions</p>
    </div>
  {:else}
    <div>
      <h2>{heading}</h2>
      {#if first}<p class="soft">{stageLine(shown, first)}</p>{/if}
    </div>
    {#if playing.length}<GameList {shown} games={playing} {hasRounds} {ongame} />{/if}
    {#if waiting.length}
      {#if playing.length}<h3>Next, as tables come free</h3>{/if}
      <GameList {shown} games={waiting} {hasRounds} {ongame} />
    {/if}
    {#if bye !== null}<p class="soft">{pairName(shown, bye)} have a bye, which is a win.</p>{/if}
  {/if}
</section>

<style>
  .champion {
    display: grid;
    justify-items: center;
    gap: 6px;
    color: var(--accent);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .champion h2 {
    font-size: 1.7rem;
  }
</style>
