<!-- @component The host's choices for a shared table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Configure, Snapshot } from "../../api/messages";
  import BotLevels from "../../rules/BotLevels.svelte";
  import RulesPicker from "../../rules/RulesPicker.svelte";
  import Button from "../../ui/Button.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Switch from "../../ui/Switch.svelte";

  let {
    snapshot,
    onsave,
    onclose,
  }: { snapshot: Snapshot; onsave: (choices: Configure) => void; onclose: () => void } = $props();

  const { rules, partner_level, opponent_level, turn_seconds, hints_allowed, seat_levels } =
    untrack(() => snapshot);
  const choices = $state({
    rules: rules.options,
    partner_level,
    opponent_level,
    turn_seconds,
    hints_allowed,
    seat_levels: { ...seat_levels },
  });
  const timers = [null, 15, 30, 60].map((value) => ({
    value,
    label: value ? `${value} s` : "Off",
  }));

  function save() {
    onsave({ type: "configure", ...choices });
    onclose();
  }
</script>

<Sheet title="Rules and levels" draft={choices} {onclose}>
  <Segmented label="Turn timer" options={timers} bind:value={choices.turn_seconds} />
  <Switch label="Allow hints" bind:checked={choices.hints_allowed} />
  <h3 class="eyebrow">The bots</h3>
  <BotLevels
    bind:partner={choices.partner_level}
    bind:opponents={choices.opponent_level}
    bind:bySeat={choices.seat_levels}
    rules={choices.rules}
    bots={Object.fromEntries(snapshot.chairs.map(({ seat, bot }) => [seat, bot]))}
  />
  <h3 class="eyebrow">The rules</h3>
  <RulesPicker bind:rules={choices.rules} />
  {#snippet footer()}<Button kind="primary" onclick={save}>Save</Button>{/snippet}
</Sheet>
