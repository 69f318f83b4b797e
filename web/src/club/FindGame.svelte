<!-- @component Meet strangers: Quick match, the open tables, and those whom the player has blocked. -->
<script lang="ts">
  import type { Blocked } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { every } from "../app/polling.svelte";
  import { go } from "../app/router.svelte";
  import { countOf } from "../app/words";
  import Columns from "../ui/Columns.svelte";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched } from "../app/requests.svelte";
  import { setup } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import Named from "../players/Named.svelte";
  import QuickMatch from "./QuickMatch.svelte";
  import Rows from "../ui/Rows.svelte";

  let { party }: { party?: string } = $props();

  const finder = new Fetched(() => call("find_games"));
  const blocked = new Fetched(() => call("list_blocked"));
  const [opening, unblocking] = [new Task(), new Task()];
  every(5, () => finder.load());

  const openTable = () =>
    opening.run(async () => {
      const { code } = await call("create_table", { ...setup, shared: true });
      await call("list_table", { code, listed: true });
      go(`/t/${code}`);
    });

  const unblock = ({ id }: Blocked) =>
    unblocking.run(() => call("unblock_player", { block_id: id }).then(() => blocked.load()));
</script>

{#snippet row(one: Blocked)}
  <b class="clip">{one.name}</b>
  <Button kind="quiet" size="small" aria-label="Unblock {one.name}" onclick={() => unblock(one)}>
    Unblock
  </Button>
{/snippet}

<Screen title="Find a game" back="#/club" wide={finder.value?.status === "on"}>
  {#if !finder.value}
    <Pending request={finder} text="Looking for tables…" />
  {:else if finder.value.status === "on"}
    {const { tables } = $derived(finder.value)}
    <Columns>
      <Named>
        <div class="stack"><QuickMatch {party} /></div>
        <div class="stack">
          <Panel
            title="Open tables"
            line={tables.length
              ? "Any rules, and not rated."
              : "Nobody is waiting at one just now."}
          >
            {#each tables as { code, people, rules_name, target, free_seats } (code)}
              <Tile
                icon="people"
                title={people.join(", ")}
                line="{rules_name} to {target} · {countOf(free_seats, 'free seat')}"
                href="#/t/{code}"
              />
            {/each}
            <Button icon="plus" onclick={openTable}>Open a table</Button>
            <Problem text={opening.problem} />
          </Panel>
        </div>
      </Named>
    </Columns>
  {:else}
    <div class="panel stack">
      {#if finder.value.status === "barred"}
        <p>This server’s host has barred you from its public games.</p>
      {:else}
        <p>This server is for people who know each other.</p>
        <p class="soft">
          Its host can let strangers meet with <code>spades club find-a-game on</code>.
        </p>
      {/if}
      <Button kind="primary" href="#/friends">Play with friends</Button>
    </div>
  {/if}
  {#if blocked.value?.length}
    <Panel
      title="Blocked"
      line="You are never matched with them, and they cannot join your tables."
    >
      <Rows items={blocked.value} {row} />
      <Problem text={unblocking.problem} />
    </Panel>
  {/if}
</Screen>
