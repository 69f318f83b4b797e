<!-- @component Playing with friends, from a device that has no server. -->
<script lang="ts">
  import { meeting } from "../api/host";
  import { go } from "../app/router.svelte";
  import { stored } from "../app/stored.svelte";
  import { tokenIn } from "../challenges/links";
  import MakeTable from "../guests/MakeTable.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Tile from "../ui/Tile.svelte";
  import { addressIn } from "./server-address";

  const last = stored("server", { origin: "" });
  let typed = $state(last.origin);
  let problem = $state<string>();

  function open(event: SubmitEvent) {
    event.preventDefault();
    const [token, address] = [tokenIn(typed), addressIn(typed)];
    if (token) return go(`/challenge/${token}`);
    if (!address) {
      problem = "That is not an address. A table’s code is not enough here: ask for its link.";
      return;
    }
    last.origin = new URL(address).origin;
    window.open(address, "_blank", "noopener");
  }
</script>

<Screen title="Play with friends">
  {#if meeting}<MakeTable />{/if}
  <form class="panel stack" onsubmit={open}>
    <h2>On a server</h2>
    <p class="soft">
      {meeting ? "A table that stays open while your phone is off" : "Playing together"} needs a server.
      Anyone with a computer can start one, with <code>spades serve</code>, and send you its link.
    </p>
    <label class="field">
      An invite link, or a server’s address<input
        bind:value={typed}
        required
        inputmode="url"
        autocapitalize="none"
        autocomplete="off"
        spellcheck="false"
      />
    </label>
    <Problem text={problem} />
    <Button kind={meeting ? "secondary" : "primary"} type="submit">Open</Button>
  </form>
  <Tile
    icon="trophy"
    title="Challenge a friend"
    line="The same cards and bots, by a link. It needs no server."
    href="#/challenge"
  />
</Screen>
