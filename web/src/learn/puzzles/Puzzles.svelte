<!-- @component Every puzzle, by theme and difficulty. -->
<script lang="ts">
  import type { PuzzleSummary } from "../../api/messages";
  import { call } from "../../api/transport";
  import { capitalised, countOf } from "../../app/words";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Columns from "../../ui/Columns.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Pending from "../../ui/Pending.svelte";
  import { Fetched } from "../../app/requests.svelte";
  import { inTurn, puzzleAddress } from "./order";

  /** With `theme`, only that theme's. */
  let { theme: only }: { theme?: string } = $props();

  const listed = new Fetched(() => call("list_puzzles"));

  const { themes = {}, puzzles: all = [] } = $derived({ ...listed.value });
  const ofTheme = (theme?: string) => all.filter((puzzle) => puzzle.theme === theme);
  const puzzles = $derived(ofTheme(only).length ? ofTheme(only) : all);
  const next = $derived(inTurn(puzzles).find(({ status }) => status !== "solved"));
  const own = $derived(listed.value?.own.filter(({ theme }) => !only || theme === only) ?? []);
  const tally = (some: PuzzleSummary[]) =>
    `${some.filter(({ status }) => status === "solved").length} of ${some.length} solved`;
</script>

<Screen title="Puzzles" wide>
  {#if listed.value}
    <div class="row top">
      <p>Find the best choice from what your seat can see. <b>{tally(puzzles)}.</b></p>
      {#if next}<Button kind="primary" href={puzzleAddress(next.id, only)}>
          Solve the next
        </Button>{/if}
      {#if puzzles !== all}<Button href="#/puzzles">All themes</Button>{/if}
    </div>
    {#if own.length || listed.value.own_later}
      <Panel
        title="From your own games"
        line="Each mistake comes back, further apart, until you get it right three times running."
      >
        {#if own.length}
          <Button kind="primary" href={puzzleAddress(own[0].id, only)}>
            Try {countOf(own.length, "mistake")} again
          </Button>
        {:else}
          <p>None is due now. {listed.value.own_later} will come back later.</p>
        {/if}
      </Panel>
    {/if}
    <Columns>
      {#each new Set(puzzles.map(({ theme }) => theme)) as theme (theme)}
        {const group = $derived(ofTheme(theme))}
        <Panel title={themes[theme]} line={tally(group)}>
          {#each new Set(group.map(({ difficulty }) => difficulty)) as level (level)}
            <div class="level">
              <h3 class="soft">{capitalised(level)}</h3>
              <ul>
                {#each group as { id, difficulty, status }, index (id)}
                  {#if difficulty === level}
                    <li>
                      <a
                        class={status}
                        href={puzzleAddress(id, only)}
                        aria-label="{themes[theme]} {index + 1}, {level}, {status}"
                      >
                        {#if status === "solved"}<Icon name="check" />{:else}{index + 1}{/if}
                      </a>
                    </li>
                  {/if}
                {/each}
              </ul>
            </div>
          {/each}
        </Panel>
      {/each}
    </Columns>
  {:else}
    <Pending request={listed} text="Fetching the puzzles…" />
  {/if}
</Screen>

<style>
  .top > :global(*) {
    flex: 1 1 auto;
  }
  .top p {
    flex: 99 1 20em;
  }
  .top b {
    white-space: nowrap;
  }
  .level {
    display: grid;
    grid-template-columns: 3.9em minmax(0, 1fr);
  }
  h3 {
    line-height: var(--touch);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr));
    gap: 5px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    place-items: center;
    height: var(--touch);
    border-radius: 10px;
    color: var(--ink);
    background: var(--raised);
    font-weight: 500;
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.15);
  }
  .solved {
    color: var(--night);
    background: var(--good);
  }
  .missed {
    border: 2px dashed var(--bad);
  }
</style>
