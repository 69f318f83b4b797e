<!-- @component Host a table, or find one by its code. -->
<script lang="ts">
  import { call } from "../../api/transport";
  import { player } from "../../api/player.svelte";
  import { Task } from "../../api/task.svelte";
  import { go } from "../../app/router.svelte";
  import { openTable } from "../../rules/setup.svelte";
  import Button from "../../ui/Button.svelte";
  import Problem from "../../ui/Problem.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Tile from "../../ui/Tile.svelte";
  import { codeIn } from "./code";

  let name = $state(player.home.profile.name ?? "");
  let code = $state("");
  const [hosting, joining] = [new Task(), new Task()];

  function host(event: SubmitEvent) {
    event.preventDefault();
    void hosting.run(async () => {
      await player.change({ name });
      await openTable({ shared: true });
    });
  }

  function join(event: SubmitEvent) {
    event.preventDefault();
    const typed = codeIn(code);
    void joining.run(async () => go(`/t/${(await call("find_table", { code: typed })).code}`));
  }
</script>

<Screen title="Play with friends">
  <form class="panel stack" onsubmit={host}>
    <h2>Host a table</h2>
    <p class="soft">
      You get a link, a code and a QR code to share. Nobody needs an account, and bots fill any
      empty seats.
    </p>
    <label class="field">
      Your name<input
        bind:value={name}
        required
        maxlength={player.catalogue.name_length}
        autocomplete="given-name"
      />
    </label>
    <Problem text={hosting.problem} />
    <Button kind="primary" type="submit">Make a table</Button>
  </form>
  <form class="panel stack" onsubmit={join}>
    <h2>Join a table</h2>
    <label class="field">
      Table code<input
        bind:value={code}
        required
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
      />
    </label>
    <Problem text={joining.problem} />
    <Button type="submit">Join</Button>
  </form>
  <Tile
    icon="trophy"
    title="Challenge a friend"
    line="The same cards and bots, by a link, whenever they like."
    href="#/challenge"
  />
</Screen>
