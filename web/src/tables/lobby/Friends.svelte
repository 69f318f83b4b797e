<!-- @component Host a table, or find one by its code. -->
<script lang="ts">
  import { player } from "../../api/player.svelte";
  import { Task } from "../../api/task.svelte";
  import { CODES } from "../../app/codes";
  import { openTable } from "../../rules/setup.svelte";
  import Button from "../../ui/Button.svelte";
  import CodeBox from "../../ui/CodeBox.svelte";
  import Panel from "../../ui/Panel.svelte";
  import NameField from "../../ui/NameField.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Tile from "../../ui/Tile.svelte";

  let name = $state(player.home.profile.name ?? "");
  const hosting = new Task();

  function host(event: SubmitEvent) {
    event.preventDefault();
    void hosting.run(async () => {
      await player.change({ name });
      await openTable({ shared: true });
    });
  }
</script>

<Screen title="Play with friends">
  <form class="panel stack" onsubmit={host}>
    <h2>Host a table</h2>
    <p class="soft">
      You get a link, a code and a QR code to share. Nobody needs an account, and bots fill any
      empty seats.
    </p>
    <NameField bind:name />
    <Problem text={hosting.problem} />
    <Button kind="primary" type="submit">Make a table</Button>
  </form>
  <Panel title="Join a table">
    <CodeBox label="Table code, or any link" action="Join" usual={CODES.table} />
  </Panel>
  <Tile
    icon="trophy"
    title="Challenge a friend"
    line="The same cards and bots, by a link, whenever they like."
    href="#/challenge"
  />
</Screen>
