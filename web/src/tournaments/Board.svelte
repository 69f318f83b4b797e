<!-- @component All that the room wants to see: stacked on a phone, side by side on a projector. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import type { DeskRound, TournamentShown } from "../api/messages";
  import { keepAwake } from "../app/awake";
  import Screen from "../ui/Screen.svelte";
  import Bracket from "./Bracket.svelte";
  import Games from "./Games.svelte";
  import Standings from "./Standings.svelte";
  import Tables from "./Tables.svelte";

  interface Props {
    shown: TournamentShown;
    rounds: DeskRound[];
    back?: string;
    children?: Snippet;
  }

  let { shown, rounds, back, children }: Props = $props();

  // A projector must stay on, but a follower's phone may sleep.
  onMount(() => (matchMedia("(min-width: 900px)").matches ? keepAwake() : undefined));
</script>

<div class="board">
  <Screen title={shown.settings.name} {back}>
    {@render children?.()}
    <div class="parts">
      <Tables {shown} />
      {#if shown.bracket.length}<div class="bracket"><Bracket {shown} /></div>{/if}
      {#if shown.standings.length}<Standings {shown} {rounds} />{/if}
      {#if shown.status === "entries"}
        <div>
          {#each shown.pairs as { players }, at (at)}<p>{players.join(" & ")}</p>{/each}
        </div>
      {/if}
    </div>
    <Games {shown} {rounds} />
  </Screen>
</div>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
  }
  @media (min-width: 900px) {
    .board > :global(main) {
      --gutter: 3vw;
      --row: 2rem;
    }
    .parts {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      grid-template-rows: auto 1fr;
      align-items: start;
    }
    .parts:has(.bracket) {
      grid-template-columns: minmax(19rem, 1fr) minmax(0, 3fr);
    }
    .bracket {
      grid-row: span 2;
    }
  }
</style>
