<!-- @component Every puzzle, by theme and difficulty. -->
<script lang="ts">
  import type { PuzzleSummary } from "../../api/messages";
  import { call } from "../../api/transport";
  import { capitalised } from "../../app/words";
  import Button from "../../ui/Button.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Columns from "../parts/Columns.svelte";
  import Panel from "../parts/Panel.svelte";
  import Pending from "../parts/Pending.svelte";
  import { Fetched } from "../parts/requests.svelte";

  /** With `theme`, only that theme's. */
  let { theme: only }: { theme?: string } = $props();

  const DIFFICULTIES = ["easy", "medium", "hard"];
  const listed = new Fetched(() => call("list_puzzles"));

  const { themes = {}, puzzles: all = [] } = $derived({ ...listed.value });
  const ofTheme = (theme?: string) => all.filter((puzzle) => puzzle.theme === theme);
  const puzzles = $derived(ofTheme(only).length ? ofTheme(only) : all);
  const unsolved = $derived(puzzles.filter(({ status }) => status !== "solved"));
  const next = $derived(
    DIFFICULTIES.flatMap((level) => unsolved.filter(({ difficulty }) => difficulty === level))[0],
  );
  const tally = (some: PuzzleSummary[]) =>
    `${some.filter(({ status }) => status === "solved").length} of ${some.length} solved`;
</script>

<Screen title="Puzzles" wide>
  {#if listed.value}
    <div class="row top">
      <p>Find the best choice from what your seat can see. <b>{tally(puzzles)}.</b></p>
      {#if next}<Button kind="primary" href="#/puzzles/{next.id}">Solve the next</Button>{/if}
      {#if puzzles !== all}<Button href="#/puzzles">All themes</Button>{/if}
    </div>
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
                        href="#/puzzles/{id}"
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
