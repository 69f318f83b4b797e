<script lang="ts">
  import { hasServer, meeting } from "../api/host";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { capitalised } from "../app/words";
  import CardFace from "../cards/CardFace.svelte";
  import OfflineNote from "../device/OfflineNote.svelte";
  import VisitedTables from "../guests/VisitedTables.svelte";
  import LevelRecord from "../milestones/LevelRecord.svelte";
  import { hasPartners, openTable, setup, titleOf } from "../rules/setup.svelte";
  import Target from "../rules/Target.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Tile from "../ui/Tile.svelte";
  import Settings from "../settings/Settings.svelte";
  import Damaged from "./Damaged.svelte";
  import HomeMenu from "./HomeMenu.svelte";
  import OpenGames from "./OpenGames.svelte";
  import { standing } from "./standing";
  import { waitingTables } from "./turns.svelte";

  const task = new Task();
  const refreshing = new Task();
  void refreshing.run(() => player.refresh());

  let sheet = $state<"settings" | "games" | null>(null);
  const waiting = $derived(waitingTables());
  const latest = $derived(waiting.at(0) ?? player.home.tables.at(0));
  const levels = $derived(
    Object.keys(setup.seat_levels).length
      ? "A level for each seat"
      : (hasPartners(setup.rules) ? `${capitalised(setup.partner_level)} partner · ` : "") +
          `${capitalised(setup.opponent_level)} opponents`,
  );
</script>

<svelte:head><title>{waiting.length ? "Your turn · " : ""}Spades</title></svelte:head>

<main>
  <header>
    <div class="fan">
      {#each ["DJ", "CQ", "HK", "SA"] as card, index (card)}
        <span style:rotate="{(index - 1.5) * 13}deg"><CardFace {card} /></span>
      {/each}
    </div>
    <h1>Spades</h1>
    <p class="soft">Fair deals, and bots that never peek</p>
  </header>
  <div class="corner">
    <Button kind="quiet" icon="settings" label="Settings" onclick={() => (sheet = "settings")} />
  </div>

  <div class="stack menu">
    <Problem text={task.problem ?? refreshing.problem} />
    <Damaged />
    {#if latest}
      <Button kind="primary" size="large" href="#/t/{latest.code}">
        <span class="continue">
          {latest.your_turn ? "Your turn: continue" : "Continue"}
          <small class="clip">{standing(latest)}</small>
        </span>
      </Button>
    {/if}
    {#each waiting.slice(1) as table (table.code)}
      <Tile icon="people" title="Your turn" line={standing(table)} href="#/t/{table.code}" />
    {/each}
    {#if meeting}<VisitedTables most={1} />{/if}
    <Button
      kind={latest ? "secondary" : "primary"}
      size="large"
      onclick={() => task.run(openTable)}
    >
      New game
    </Button>
    <Target bind:rules={setup.rules} />
    <Tile icon="book" title="Rules and levels: {titleOf(setup.rules)}" line={levels} href="#/new" />
    <LevelRecord />
    <HomeMenu />
    <div class="row foot">
      {#if latest}<Button kind="quiet" size="small" onclick={() => (sheet = "games")}>
          Open games ({player.home.tables.length})
        </Button>{/if}
      <Button kind="quiet" size="small" href="#/milestones">Milestones</Button>
      <Button kind="quiet" size="small" href="#/about">About</Button>
    </div>
    {#if !hasServer}<OfflineNote />{/if}
  </div>
</main>

{#if sheet === "settings"}
  <Sheet title="Settings" onclose={() => (sheet = null)}><Settings /></Sheet>
{:else if sheet === "games"}
  <OpenGames onclose={() => (sheet = null)} />
{/if}

<style>
  main {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 400px);
    place-content: center;
    align-items: center;
    gap: clamp(12px, 3vh, 28px) 7vw;
    min-height: 100dvh;
    padding: max(16px, env(safe-area-inset-top)) 16px max(6px, env(safe-area-inset-bottom));
    overflow: clip;
    background: radial-gradient(
      130% 62% at 50% 12%,
      var(--felt-light),
      var(--felt) 35%,
      var(--night)
    );
  }
  header {
    --card: clamp(48px, 11.5vh, 104px);
    text-align: center;
  }
  .fan {
    position: relative;
    height: calc(var(--card) * 1.78);
  }
  .fan span {
    position: absolute;
    left: calc(50% - var(--card) / 2);
    width: var(--card);
    transform-origin: 50% 235%;
    animation: spread 0.7s var(--ease);
  }
  h1 {
    font-size: calc(var(--card) * 0.56);
    letter-spacing: -0.02em;
  }
  header p {
    color: var(--on-cloth);
  }
  .corner {
    position: absolute;
    top: max(8px, env(safe-area-inset-top));
    right: max(8px, env(safe-area-inset-right));
  }
  .menu {
    gap: 10px;
  }
  .continue {
    display: grid;
    min-width: 0;
    text-align: center;
  }
  small {
    font-size: 0.8rem;
    font-weight: 400;
    line-height: 1.3;
  }
  .foot {
    justify-content: center;
  }
  @media (orientation: landscape) and (min-width: 560px) {
    main {
      grid-template-columns: minmax(0, 25rem) minmax(300px, 25rem);
      padding-inline: 56px;
      background: radial-gradient(
        70% 110% at 32% 42%,
        var(--felt-light),
        var(--felt) 35%,
        var(--night)
      );
    }
    header {
      --card: min(20vh, 11vw, 160px);
    }
  }
  /* The menu scrolls, and the title stays in view beside it. */
  @media (orientation: landscape) and (min-width: 560px) and (max-height: 600px) {
    header {
      position: sticky;
      top: 22vh;
      align-self: start;
    }
  }
  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
</style>
