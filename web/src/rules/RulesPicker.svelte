<!-- @component The presets, the family's own rules, and the way in to Customise. -->
<script lang="ts">
  import { call, type Text } from "../api/transport";
  import type { FamilyRules, Preset } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { worded } from "../app/terms";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import CookoutWords from "./CookoutWords.svelte";
  import Customise from "./Customise.svelte";
  import { differences } from "./differences";
  import { identify, inFull, type Options, type Picked } from "./setup.svelte";
  import Target from "./Target.svelte";

  interface Props {
    rules: Options;
    picked?: Picked;
    /** False where the target is chosen elsewhere. */
    hasTarget?: boolean;
  }

  let { rules = $bindable(), picked = $bindable(), hasTarget = true }: Props = $props();

  const group = $props.id();
  const forgetting = new Task();
  let customising = $state(false);
  const { preset, sets } = $derived(identify(rules, picked));
  const family = $derived(sets.at(0));

  function choosePreset({ rules: { options } }: Preset) {
    // A target that the player set by hand outlasts a change of preset.
    const { target } = inFull(rules);
    const byHand = target !== (preset ?? family)?.rules.target;
    picked = null;
    rules = byHand ? { ...options, target } : { ...options };
  }

  function choose(options: Options, id: Picked | undefined) {
    picked = id;
    rules = { ...options };
  }

  function forget({ id, name }: FamilyRules) {
    if (!confirm(`Forget the rules called “${name}”?`)) return;
    void forgetting.run(async () => {
      await call("forget_rules", { rules_id: id });
      await player.refresh();
    });
  }
</script>

{#snippet choice(title: string, lines: Text[], checked: boolean, onclick?: () => void)}
  <label>
    <input type="radio" name={group} {checked} {onclick} />
    <b>{title}</b>
    {#each lines as line, place (place)}<span class="soft">{worded(line)}</span>{/each}
  </label>
{/snippet}

{#if hasTarget}<Target bind:rules />{/if}
<div class="choices" role="radiogroup" aria-label="Rules">
  {#if !preset && !family}{@render choice("House rules", [differences(rules)], true)}{/if}
  {#each player.home.family_rules as saved (saved.id)}
    {const line = $derived(differences(saved.rules.options) || "As in Classic")}
    {@render choice(saved.name, [line], saved.id === family?.id, () =>
      choose(saved.rules.options, saved.id),
    )}
  {/each}
  {#each player.catalogue.presets as offered (offered.id)}
    {const chosen = $derived(offered.id === preset?.id)}
    {const lines = $derived(chosen ? [offered.played_by, offered.summary] : [offered.played_by])}
    <div class="preset">
      {@render choice(offered.title, lines, chosen, () => choosePreset(offered))}
      {#if chosen && offered.id === "cookout"}<div class="offer"><CookoutWords /></div>{/if}
    </div>
  {/each}
</div>
<div class="row">
  <Button icon="settings" onclick={() => (customising = true)}>Customise</Button>
  {#if family}
    <Button kind="quiet" icon="trash" onclick={() => forget(family)}>Forget these rules</Button>
  {/if}
</div>
<Problem text={forgetting.problem} />

{#if customising}
  <Customise
    start={inFull(rules)}
    savedAs={family?.name}
    onuse={(chosen, id) => choose(chosen, id ?? picked)}
    onclose={() => (customising = false)}
  />
{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 6px;
  }
  .preset {
    display: grid;
  }
  .offer {
    padding: 8px 14px;
  }
  label {
    position: relative;
    display: grid;
    align-content: start;
    min-height: var(--touch);
    padding: 9px 14px 10px 42px;
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.25;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--raised);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  input {
    position: absolute;
    top: 11px;
    left: 14px;
    width: 17px;
    height: 17px;
    margin: 0;
    border: 1.5px solid var(--ink-soft);
    border-radius: 50%;
    appearance: none;
  }
  input:checked {
    border: 5px solid var(--accent);
  }
  .soft {
    font-size: 0.86rem;
  }
  .soft + .soft {
    margin-top: 4px;
    color: var(--ink);
  }
</style>
