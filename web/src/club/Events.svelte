<!-- @component What duplicate is, the player's events, and the ways to another. -->
<script lang="ts">
  import { call } from "../api/transport";
  import { CODES } from "../app/codes";
  import { countOf } from "../app/words";
  import Panel from "../ui/Panel.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Button from "../ui/Button.svelte";
  import CodeBox from "../ui/CodeBox.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import { closing } from "./words";

  const own = new Fetched(() => call("list_events"));
</script>

<Screen title="Duplicate night" back="#/club">
  <Panel title="No luck in the cards">
    <p>
      Every table plays the same deals, called boards, whenever it likes. You are ranked only
      against those who held your cards. A table of bots always plays too, so one table is enough.
    </p>
    <Button kind="primary" size="large" href="#/new-event">Make an event</Button>
  </Panel>
  <Problem text={own.problem} />
  {#each own.value?.events ?? [] as event (event.code)}
    <Tile
      icon="trophy"
      title={event.title}
      line="{countOf(event.boards, 'board')} · {closing(event)}"
      href="#/events/{event.code}"
    />
  {/each}
  <div class="panel">
    <CodeBox label="Event code, or any link" action="Open the event" usual={CODES.event} />
  </div>
</Screen>
