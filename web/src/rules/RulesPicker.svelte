<!-- @component The presets, the family's own rules, and the way in to Customise. -->
<script lang="ts">
  import { call } from "../api/transport";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Customise from "./Customise.svelte";
  import { familyOf, inFull, presetOf, type Options } from "./setup.svelte";
  import Target from "./Target.svelte";

  let { rules = $bindable() }: { rules: Options } = $props();

  const group = $props.id();
  const forgetting = new Task();
  let customising = $state(false);
  const preset = $derived(presetOf(rules));
  const family = $derived(preset ? undefined : familyOf(rules));

  /** What sets some rules apart from Classic, in the server's words. */
  function differences(options: Options): string {
    const changed = player.catalogue.options.filter(({ id }) => options[id] !== inFull({})[id]);
    const label = ({ id, choices }: (typeof changed)[0]) =>
      choices.find(({ value }) => value === options[id])?.label ?? options[id];
    return changed.map((option) => `${option.title}: ${label(option)}`).join(" · ");
  }

  const forget = (id: number) =>
    forgetting.run(async () => {
      await call("forget_rules", { rules_id: id });
      await player.refresh();
    });
</script>

{#snippet choice(title: string, line: string, checked: boolean, options: Options)}
  <label>
    <input type="radio" name={group} {checked} onchange={() => (rules = options)} />
    <b>{title}</b>
    <span class="soft">{line}</span>
  </label>
{/snippet}

<Target bind:rules />
<div class="choices" role="radiogroup" aria-label="Rules">
  {#if !preset && !family}{@render choice(
      "House rules",
      differences(inFull(rules)),
      true,
      rules,
    )}{/if}
  {#each player.home.family_rules as { id, name, rules: { options } } (id)}
    {@render choice(name, differences(options), id === family?.id, { ...options })}
  {/each}
  {#each player.catalogue.presets as { id, title, summary, rules: { options } } (id)}
    {@render choice(title, summary, id === preset?.id, {
      ...options,
      target: inFull(rules).target,
    })}
  {/each}
</div>
<div class="row">
  <Button icon="settings" onclick={() => (customising = true)}>Customise</Button>
  {#if family}<Button kind="quiet" icon="trash" onclick={() => forget(family.id)}>
      Forget these rules
    </Button>{/if}
</div>
<Problem text={forgetting.problem} />

{#if customising}
  <Customise
    start={inFull(rules)}
    onuse={(chosen) => (rules = chosen)}
    onclose={() => (customising = false)}
  />
{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 6px;
  }
  label {
    position: relative;
    display: grid;
    align-content: start;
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
</style>
