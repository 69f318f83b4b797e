<!-- @component Shows what a change would do, before it is made. -->
<script lang="ts">
  import type { DeskGame } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Button from "../ui/Button.svelte";
  import Pending from "../ui/Pending.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Switch from "../ui/Switch.svelte";
  import type { Change, OpenDesk } from "./desk.svelte";
  import GameList from "./GameList.svelte";
  import { pairName } from "./words";

  interface Props {
    desk: OpenDesk;
    title: string;
    line: string;
    change: Change;
    ondone: () => void;
    onclose: () => void;
  }

  let { desk, title, line, change, ondone, onclose }: Props = $props();

  let keep_playoff = $state(false);
  const shown = $derived(desk.value.shown);
  const asked = $derived(change.type === "result" ? { ...change, keep_playoff } : change);
  const preview = new Fetched(async () => ({
    ...(await desk.preview(asked)),
    keep_playoff,
    revision: desk.value.revision,
  }));
  const effects = $derived(preview.value);
  const isCurrent = $derived(
    effects?.revision === desk.value.revision && effects.keep_playoff === keep_playoff,
  );
  const saving = new Task();

  $effect(() => {
    if (effects && !isCurrent && !preview.busy && !preview.problem) void preview.load();
  });
</script>

{#snippet listed(heading: string, games: DeskGame[])}
  {#if games.length}
    <h3>{heading}</h3>
    <GameList {shown} {games} hasRounds />
  {/if}
{/snippet}

<Sheet {title} {onclose}>
  <p>{line}</p>
  {#if effects && !preview.problem}
    {const { places, set_aside, restored, called_off, to_play, champion } = $derived(effects)}
    {#if change.type === "result" && (effects.changes_playoff || keep_playoff)}
      <Switch
        label="Keep the playoff as it is"
        hint="Otherwise it is seeded again from the new standings."
        bind:checked={keep_playoff}
      />
    {/if}
    {#if champion !== shown.champion}
      <p>
        <b>
          {champion === null
            ? "Nobody has won yet."
            : `${pairName(shown, champion)} are the champions.`}
        </b>
      </p>
    {/if}
    {@render listed("No longer counts, but is kept", set_aside)}
    {@render listed("Counts again", restored)}
    {@render listed("Called off", called_off)}
    {@render listed("To be played", to_play)}
    {#if places.length}
      <h3>In the standings</h3>
      <div>
        {#each places as { pair, before, after } (pair)}
          <p>
            {pairName(shown, pair)} go {after < before ? "up" : "down"} from {before} to {after}
          </p>
        {/each}
      </div>
    {:else if champion === shown.champion && ![set_aside, restored, called_off, to_play].flat().length}
      <p class="soft">Nothing else changes.</p>
    {/if}
  {:else}
    <Pending request={preview} text="Working out what changes…" />
  {/if}
  {#snippet footer()}
    <div class="stack">
      <Problem text={saving.problem} />
      <Button
        kind="primary"
        disabled={!isCurrent}
        onclick={() => saving.run(() => desk.change(asked).then(ondone))}
      >
        Confirm
      </Button>
    </div>
  {/snippet}
</Sheet>
