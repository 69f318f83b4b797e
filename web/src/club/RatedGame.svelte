<!-- @component The way in to a rated game with bots, at the level that suits the player. -->
<script lang="ts">
  import type { OwnRating } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { capitalised } from "../app/words";
  import { sitDown } from "../app/requests.svelte";
  import Levels from "../rules/Levels.svelte";
  import { setup } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";

  let { own }: { own: OwnRating } = $props();

  const task = new Task();
  let partner = $state(setup.partner_level);
  const suggested = $derived(own.levels.find(({ level }) => level === partner)!.opponents);
  let opponents = $derived(suggested);

  const play = () =>
    task.run(() =>
      sitDown(call("play_rated", { partner_level: partner, opponent_level: opponents })),
    );
</script>

{#if own.under_way}
  <Button kind="primary" size="large" href="#/t/{own.under_way}">Continue your rated game</Button>
{:else}
  <Levels bind:partner bind:opponents partnered bare />
  <Button kind="primary" size="large" onclick={play}>Play a rated game</Button>
  <Problem text={task.problem} />
  <p class="soft">
    With this partner, <b>{capitalised(suggested)}</b> opponents suit you next. A rated game is Classic,
    with no hints or undo, and leaving it is a loss.
  </p>
{/if}
