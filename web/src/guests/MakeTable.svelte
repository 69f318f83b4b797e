<!-- @component Host a table on this phone, or join one on another. -->
<script lang="ts">
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { CODES } from "../app/codes";
  import { sitDown } from "../app/requests.svelte";
  import { setup } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import CodeBox from "../ui/CodeBox.svelte";
  import NameField from "../ui/NameField.svelte";
  import Panel from "../ui/Panel.svelte";
  import Problem from "../ui/Problem.svelte";
  import { newKey } from "./invitation";
  import VisitedTables from "./VisitedTables.svelte";
  import { visits } from "./visits.svelte";
  import { FRANKLY } from "./words";

  let name = $state(player.home.profile.name ?? visits.places.at(0)?.profile.name ?? "");
  const task = new Task();

  function host(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      await player.change({ name });
      const { rules, partner_level, opponent_level } = setup;
      const key = await newKey();
      await sitDown(call("host_table", { key, rules, partner_level, opponent_level }));
    });
  }
</script>

<form class="panel stack" onsubmit={host}>
  <h2>Host a table</h2>
  <p class="soft">
    This phone runs the game. Friends join from any browser, and bots fill any empty seats.
  </p>
  <NameField bind:name />
  <Problem text={task.problem} />
  <Button kind="primary" type="submit">Make a table</Button>
</form>
<Panel title="Join a table">
  <CodeBox label="Table code, or any link" action="Join" usual={CODES.invitation} />
  <VisitedTables />
</Panel>
<p class="soft">{FRANKLY}</p>
