<!-- @component The names and the rules of a score pad. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call } from "../api/transport";
  import type { PadEntries } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import RulesPicker from "../rules/RulesPicker.svelte";
  import { titleOf, type Picked } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";

  interface Props {
    title: string;
    confirm: string;
    start: PadEntries;
    /** The place of the first dealer among the names. */
    dealer?: number;
    /** The saved set that the rules are, where that is known. */
    startPicked?: Picked;
    onsave: (entries: PadEntries) => Promise<void>;
    /** The way on when a change is refused: a new pad with these entries. */
    onrestart?: (entries: PadEntries) => Promise<void>;
    onclose: () => void;
  }

  let {
    title,
    confirm,
    start,
    dealer = 0,
    startPicked,
    onsave,
    onrestart,
    onclose,
  }: Props = $props();

  const names = $state(untrack(() => [...start.names]));
  let rules = $state(untrack(() => ({ ...start.rules })));
  let picked = $state(untrack(() => startPicked));
  let firstDealer = $state(untrack(() => dealer));
  let table = $state.raw(player.catalogue.presets[0].rules);
  const nameAt = (index: number) => names[index]?.trim() || `Player ${index + 1}`;
  const saving = new Task();
  const check = () => call("check_rules", { rules });

  $effect(() => {
    let current = true;
    saving.problem = null;
    check().then(
      (checked) => current && (table = checked),
      (refusal) => current && (saving.problem = refusal.text),
    );
    return () => (current = false);
  });

  const submit = (send: Props["onsave"]) =>
    saving.run(async () => {
      const { seats } = await check();
      await send({
        rules,
        names: seats.map((_, index) => nameAt(index)),
        first_dealer: seats[firstDealer] ?? seats[0],
      });
    });
</script>

<Sheet {title} draft={[names, rules, firstDealer]} {onclose}>
  <p class="soft">
    Go clockwise round the table.{table.sides[0].length > 1
      ? " Players 1 and 3 are partners, against 2 and 4."
      : ""}
  </p>
  <div class="names">
    {#each table.seats as seat, index (seat)}
      <label class="field">
        Player {index + 1}<input
          bind:value={names[index]}
          maxlength={player.catalogue.name_length}
          autocomplete="off"
        />
      </label>
    {/each}
  </div>
  <label class="field">
    First to deal
    <select bind:value={firstDealer}>
      {#each table.seats as seat, index (seat)}<option value={index}>{nameAt(index)}</option>{/each}
    </select>
  </label>
  <h3 class="eyebrow">The rules: {titleOf(table.options, picked)}</h3>
  <RulesPicker bind:rules bind:picked />
  {#snippet footer()}
    <div class="stack">
      <Problem text={saving.problem} />
      {#if saving.problem && onrestart}
        <Button icon="plus" onclick={() => submit(onrestart)}>Start a new pad with these</Button>
      {/if}
      <Button kind="primary" onclick={() => submit(onsave)}>{confirm}</Button>
    </div>
  {/snippet}
</Sheet>

<style>
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
  }
</style>
