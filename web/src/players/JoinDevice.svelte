<!-- @component Where a device's link or a recovery code leads. Nothing changes until it is confirmed. -->
<script lang="ts">
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { go } from "../app/router.svelte";
  import { countOf } from "../app/words";
  import Panel from "../ui/Panel.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Waiting from "../ui/Waiting.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import { deviceLabel } from "./reading";

  let { code }: { code: string } = $props();

  // An address holds any spaces in a code as %20.
  const entry = $derived({ code: code.replace(/%../g, ""), label: deviceLabel() });
  const owner = new Fetched(() => call("check_device_code", entry));
  const task = new Task();

  const join = () =>
    task.run(async () => {
      await call("use_device_code", entry);
      await player.refresh();
      go("/devices", { replace: true });
    });
</script>

<Screen title="Add this device" back="#/devices">
  {#if owner.value?.already}
    <p class="panel">This device already plays as {owner.value.name ?? "that player"}.</p>
    <Button kind="primary" href="#/">Home</Button>
  {:else if owner.value}
    {const { name, games, games_here, rated_games, rated_games_here } = $derived(owner.value)}
    <Panel title={name ? `Are you ${name}?` : "Is this your code?"}>
      <p>
        This device will play as {name ?? "the player"}, who has {countOf(games, "game")}.
        {#if games_here}The {countOf(games_here, "game")} here will be added, for good.{/if}
      </p>
      {#if rated_games && rated_games_here}
        {const theirs = $derived(
          `${name ? `${name}’s` : "the other"} rating (${countOf(rated_games, "rated game")})`,
        )}
        {const here = $derived(`this device’s (${countOf(rated_games_here, "rated game")})`)}
        {const [kept, lost] = $derived(
          rated_games_here > rated_games ? [here, theirs] : [theirs, here],
        )}
        <p role="note">
          Only one rating can stand. <b>You keep {kept}</b>, and lose {lost}.
        </p>
      {/if}
      <p class="soft">
        If someone else sent you this, stop: they would get all that you have here.
      </p>
      <Problem text={task.problem} />
      <Button kind="primary" size="large" onclick={join}>Yes, add this device</Button>
      <Button kind="quiet" href="#/">No</Button>
    </Panel>
  {:else if owner.problem}
    <Problem text={owner.problem} />
    <Button href="#/devices">Enter another code</Button>
  {:else}
    <Waiting text="Checking the code…" />
  {/if}
</Screen>
