<!-- @component What duplicate is, the player's events, and the ways to another. -->
<script lang="ts">
  import { call } from "../api/transport";
  import { go } from "../app/router.svelte";
  import { countOf } from "../app/words";
  import Panel from "../ui/Panel.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import { codeIn } from "../players/reading";
  import { closing } from "./words";

  const own = new Fetched(() => call("list_events"));
  let typed = $state("");

  function open(event: SubmitEvent) {
    event.preventDefault();
    go(`/events/${codeIn(typed).replace(/\W/g, "")}`);
  }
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
  <form class="panel stack" onsubmit={open}>
    <label class="field">
      Event code
      <input
        bind:value={typed}
        required
        maxlength="200"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
      />
    </label>
    <Button type="submit">Open the event</Button>
  </form>
</Screen>
