<!-- @component A tournament's name, format, stages and rules. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { TournamentSettings, TournamentShown } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import RulesPicker from "../rules/RulesPicker.svelte";
  import { titleOf } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Switch from "../ui/Switch.svelte";
  import { FORMATS } from "./words";

  interface Props {
    title: string;
    confirm: string;
    start: TournamentSettings;
    status?: TournamentShown["status"];
    onsave: (settings: TournamentSettings) => Promise<void>;
    onclose: () => void;
    children?: Snippet;
  }

  let { title, confirm, start, status = "entries", onsave, onclose, children }: Props = $props();

  const USUAL = { tables: 0, rounds: 3, playoff: 4, legs: 1, days_apart: 7, seeded: false };
  const STAGES = {
    qualifying: { opening: "Qualifying", knockout: "Playoff", final: "Final" },
    "round-robin": { opening: "Each game" },
    league: { opening: "Each game" },
    single: { knockout: "Knockout", final: "Final" },
    double: { knockout: "Knockout", final: "Finals" },
  };
  const draft = $state(untrack(() => ({ ...USUAL, first_day: null, ...structuredClone(start) })));
  const isDrawn = $derived(status !== "entries");
  const isPlayoff = $derived(status === "knockout" || status === "finished");
  const stages = $derived(
    Object.entries(STAGES[draft.format]) as ["opening" | "knockout" | "final", string][],
  );
  const saving = new Task();
  const form = $props.id();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void saving.run(() =>
      onsave({ ...$state.snapshot(draft), first_day: draft.first_day || null }),
    );
  }
</script>

{#snippet count(
  label: string,
  name: "rounds" | "playoff" | "days_apart",
  min: number,
  max: number,
  disabled = false,
)}
  <label class="field">
    {label}
    <input
      type="number"
      inputmode="numeric"
      required
      {min}
      {max}
      {disabled}
      bind:value={draft[name]}
    />
  </label>
{/snippet}

<Sheet {title} {draft} {onclose}>
  <form id={form} class="stack" onsubmit={submit}>
    <label class="field">
      Name<input bind:value={draft.name} required maxlength="60" autocomplete="off" />
    </label>
    <label class="field">
      Format
      <select bind:value={draft.format} disabled={isDrawn}>
        {#each Object.entries(FORMATS) as [value, name] (value)}<option {value}>
            {name}
          </option>{/each}
      </select>
    </label>
    <div class="two">
      {#if draft.format === "qualifying"}
        {@render count("Qualifying rounds", "rounds", 1, 12, isPlayoff)}
        {@render count("Pairs in the playoff", "playoff", 2, 64, isPlayoff)}
      {:else if draft.format === "league" || draft.format === "round-robin"}
        <label class="field">
          Pairs meet
          <select bind:value={draft.legs} disabled={isDrawn}>
            <option value={1}>Once</option>
            <option value={2}>Twice</option>
          </select>
        </label>
      {/if}
      {#if draft.format === "league"}
        {@render count("Days between rounds", "days_apart", 1, 31)}
        <label class="field">First day<input type="date" bind:value={draft.first_day} /></label>
      {:else}
        <label class="field">
          Tables
          <input
            type="number"
            inputmode="numeric"
            min="1"
            max="32"
            placeholder="Enough for all"
            bind:value={() => draft.tables || null, (tables) => (draft.tables = tables ?? 0)}
          />
        </label>
      {/if}
    </div>
    {#each stages as [name, label] (name)}
      {const stage = $derived(draft[name])}
      <div class="two">
        <label class="field">
          {label}: play to
          <input
            type="number"
            inputmode="numeric"
            required
            min="100"
            max="2000"
            bind:value={stage.target}
          />
        </label>
        <label class="field">
          <span><span class="visually-hidden">{label}:</span> Minutes</span>
          <input
            type="number"
            inputmode="numeric"
            min="0"
            max="240"
            placeholder="No clock"
            bind:value={() => stage.minutes || null, (minutes) => (stage.minutes = minutes ?? 0)}
          />
        </label>
      </div>
    {/each}
    {#if !isDrawn}
      <Switch
        label="Seed in the order of the list"
        hint="The strongest come first. Otherwise the draw is by lot."
        bind:checked={draft.seeded}
      />
    {/if}
  </form>
  <details>
    <summary>The rules: {titleOf(draft.rules)}</summary>
    <div class="stack"><RulesPicker bind:rules={draft.rules} hasTarget={false} /></div>
  </details>
  {@render children?.()}
  {#snippet footer()}
    <div class="stack">
      <Problem text={saving.problem} />
      <Button kind="primary" type="submit" {form}>{confirm}</Button>
    </div>
  {/snippet}
</Sheet>

<style>
  .two {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 10px;
  }
  summary {
    padding-block: 11px;
    font-weight: 600;
    cursor: pointer;
  }
</style>
