<!-- @component Whichever sheet is open over a live table. -->
<script lang="ts" module>
  export type SheetName = "menu" | "rules" | "trick" | "scores" | "deals" | "people" | "phrases";
</script>

<script lang="ts">
  import type { GameShown, Snapshot } from "../../api/messages";
  import { player } from "../../api/player.svelte";
  import { Task } from "../../api/task.svelte";
  import { call } from "../../api/transport";
  import RulesList from "../../rules/RulesList.svelte";
  import { titleOf } from "../../rules/setup.svelte";
  import ScoreGraph from "../../score/ScoreGraph.svelte";
  import ScoreTable from "../../score/ScoreTable.svelte";
  import Settings from "../../settings/Settings.svelte";
  import Button from "../../ui/Button.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import type { Connection } from "../connection.svelte";
  import { kindOf } from "../kinds";
  import LastTrick from "../LastTrick.svelte";
  import Leave from "../Leave.svelte";
  import { witnessed } from "../witness.svelte";
  import type { Seating } from "../../seats/seating";

  interface Props {
    sheet: SheetName | null;
    connection: Connection;
    snapshot: Snapshot;
    game: GameShown;
    seating: Seating;
  }

  let { sheet = $bindable(), connection, snapshot, game, seating }: Props = $props();

  const leaving = new Task();
  const onclose = () => (sheet = null);

  function say(phrase: number) {
    connection.send({ type: "say", phrase });
    onclose();
  }
</script>

{#if sheet === "menu"}
  <Sheet title="Menu" {onclose}>
    <Settings />
    <p class="soft">Your game is saved after every card.</p>
    {#if snapshot.shared || kindOf(snapshot).costOfLeaving}
      <Problem text={leaving.problem} />
      <Leave {snapshot} task={leaving} text="Leave this table" />
    {/if}
    {#snippet footer()}
      <Button icon="home" href="#/">Home</Button>
      <Button icon="shield" onclick={() => (sheet = "deals")}>Fair deals</Button>
    {/snippet}
  </Sheet>
{:else if sheet === "rules"}
  <Sheet title={titleOf(game.rules.options)} {onclose}>
    <RulesList rules={game.rules} /><Button icon="book" href="#/guide">How to play</Button>
  </Sheet>
{:else if sheet === "trick"}
  <LastTrick {game} {seating} {onclose} />
{:else if sheet === "scores"}
  <Sheet title="Score sheet" {onclose}>
    {#if game.sheet.length}
      <ScoreGraph sheet={game.sheet} {seating} target={game.rules.target} />
      <ScoreTable sheet={game.sheet} {seating} />
    {:else}
      <p>No hand has been scored yet. The game is to {game.rules.target}.</p>
    {/if}
  </Sheet>
{:else if sheet === "deals"}
  {#await import("../FairDeals.svelte") then { default: FairDeals }}<FairDeals
      seedHash={game.seed_hash}
      proof={game.proof}
      hands={game.sheet.length}
      seen={witnessed(snapshot.code, game.number)}
      record={() => call("export_table", { code: snapshot.code })}
      {onclose}
    />{/await}
{:else if sheet === "people"}
  {#await Promise.all( [import("../lobby/People.svelte"), import("../lobby/Invite.svelte")] ) then [{ default: People }, { default: Invite }]}
    <Sheet title="People" {onclose}>
      <Problem text={connection.problem} />
      <Notice text={connection.news} />
      <People {connection} {snapshot} />
      {#if !snapshot.locked}<Invite {snapshot} />{/if}
    </Sheet>
  {/await}
{:else if sheet === "phrases"}
  <Sheet title="Say something" {onclose}>
    <div class="row">
      {#each player.catalogue.phrases as phrase, index (phrase)}<Button onclick={() => say(index)}>
          {phrase}
        </Button>{/each}
    </div>
  </Sheet>
{/if}
