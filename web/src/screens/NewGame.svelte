<script lang="ts">
  import { Task } from "../api/task.svelte";
  import BotLevels from "../rules/BotLevels.svelte";
  import RulesPicker from "../rules/RulesPicker.svelte";
  import { inFull, openTable, pick, picked, setup, titleOf } from "../rules/setup.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";

  const dealing = new Task();
</script>

<Screen title="New game">
  <section class="panel stack">
    <h2 class="eyebrow">The bots</h2>
    <BotLevels
      bind:partner={setup.partner_level}
      bind:opponents={setup.opponent_level}
      bind:bySeat={setup.seat_levels}
      rules={setup.rules}
    />
  </section>
  <section class="stack">
    <h2 class="eyebrow">The rules</h2>
    <RulesPicker bind:rules={setup.rules} bind:picked={() => picked.id, pick} />
  </section>
  {#snippet footer()}
    <Problem text={dealing.problem} />
    <Button kind="primary" size="large" onclick={() => dealing.run(openTable)}>
      Deal {titleOf(setup.rules)} to {inFull(setup.rules).target}
    </Button>
  {/snippet}
</Screen>
