<!-- @component An event: the way in, its link, and as much of its results as the player may see. -->
<script lang="ts">
  import type { Placing } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { every } from "../app/polling.svelte";
  import { linkTo } from "../app/router.svelte";
  import { capitalised, countOf, signed } from "../app/words";
  import Columns from "../ui/Columns.svelte";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched, sitDown } from "../app/requests.svelte";
  import RulesList from "../rules/RulesList.svelte";
  import { titleOf } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Named from "../players/Named.svelte";
  import Places from "../ui/Places.svelte";
  import { boardScore, closing, share, sideName } from "./words";

  let { code }: { code: string } = $props();

  const found = new Fetched(() => call("get_event", { code }));
  const event = $derived(found.value);
  const task = new Task();
  let showRules = $state(false);
  const isFinal = $derived(event?.closed && (event.bots_done || !event.tables));
  every(5, () => event && !isFinal && found.load());

  const play = (shared: boolean) => task.run(() => sitDown(call("play_event", { code, shared })));

  function nameOf(people: string[], side: string): string {
    if (!people.length) return "The bot table";
    return [...people, ...(people.length < side.length ? ["a bot"] : [])].join(" and ");
  }

  const placeOf = ({ rank, people, percent, boards, you }: Placing, side: string) => ({
    rank,
    you,
    name: nameOf(people, side),
    score: `${percent.toFixed(1)}%`,
    line: boards === event?.boards ? "" : `${boards} of ${event?.boards} boards`,
  });
</script>

<Screen title={event?.title ?? "Duplicate night"} back="#/events" wide>
  {#if !event}
    <Pending request={found} text="Fetching the event…" />
  {:else}
    <Columns>
      <div class="stack">
        <Panel
          title="{countOf(event.boards, 'board')} of {titleOf(event.rules.options)}"
          line="{closing(event)} · {capitalised(event.level)} bots · {countOf(
            event.tables,
            'table',
          )}"
        >
          {#if event.status === "finished"}
            <p>
              You have played every board.{event.closed
                ? ""
                : " The standings can change until the close."}
            </p>
          {:else if event.closed}
            <p>This event is over.</p>
          {:else if event.table}
            <Button kind="primary" size="large" href="#/t/{event.table}">
              {event.status === "new"
                ? "Back to your table"
                : `Continue at board ${event.results.length + 1}`}
            </Button>
          {:else if event.status === "left"}
            <p>You left your table. The rest of the results come at the close.</p>
          {:else}
            <Named>
              <Button kind="primary" size="large" onclick={() => play(false)}>
                Play with bots
              </Button>
              <Button icon="people" onclick={() => play(true)}>Make a table for friends</Button>
            </Named>
            <p class="soft">
              You get one turn at the boards, with no hints or undo. You can stop and come back.
            </p>
          {/if}
          <Problem text={task.problem} />
          <Button kind="quiet" size="small" icon="book" onclick={() => (showRules = true)}>
            The rules
          </Button>
        </Panel>
        {#each event.standings as { side, placings } (side)}
          <Panel
            title="Standings: {sideName(side)}"
            line="The share of the other tables beaten with the same cards."
          >
            <Places places={placings.map((placing) => placeOf(placing, side))} />
          </Panel>
        {/each}
      </div>
      <div class="stack">
        {#if event.results.length}
          <Panel
            title="Boards"
            line="The share of the other tables whose margin you beat. Open a board for every table’s bids and results."
          >
            <div class="boards">
              {#each event.results as line (line.number)}
                {const { number, margin, percent } = $derived(line)}
                <a href="#/events/{event.code}/boards/{number}">
                  <span class="soft">Board {number}</span>
                  {#if percent !== null && margin !== null}
                    <b class={{ good: percent > 50, bad: percent < 50 }}>{share(percent)}</b>
                    <span class="soft">{boardScore(line)}</span>
                    <span class="soft">margin {signed(margin)}</span>
                  {/if}
                </a>
              {/each}
            </div>
          </Panel>
        {/if}
        <Panel title="Invite other tables">
          <ShareLink
            link={linkTo(`/events/${event.code}`, event.origin)}
            code={event.code}
            name="Event code"
          />
        </Panel>
        <Panel
          title="The deals are sealed"
          line="Every board was dealt when the event was made, and cannot be changed."
        >
          <details>
            <summary>How to check</summary>
            <p class="soft">
              The cards follow from a secret seed, which is shown here at the close. It must match
              this SHA-256 fingerprint: <code>{event.seed_hash}</code>
            </p>
            {#if event.seed}<p>The seed: <code>{event.seed}</code></p>{/if}
          </details>
        </Panel>
      </div>
    </Columns>
  {/if}
</Screen>

{#if showRules && event}
  <Sheet title="The rules" onclose={() => (showRules = false)}>
    <p>Each board is one hand, from a score of nothing. Everyone moves on a seat between boards.</p>
    <RulesList rules={event.rules} />
  </Sheet>
{/if}

<style>
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.3em, 1fr));
    gap: 6px;
  }
  a {
    display: grid;
    place-content: center;
    min-height: var(--touch);
    padding: 8px 0;
    border-radius: var(--radius);
    color: inherit;
    background: var(--raised);
    line-height: 1.25;
    text-align: center;
    text-decoration: none;
  }
  b {
    font-size: 1.15rem;
  }
  summary {
    padding: 12px 0;
    font-weight: 500;
    cursor: pointer;
  }
  code {
    overflow-wrap: anywhere;
  }
</style>
