<!-- @component Every house rule. The server checks each change, and says why a mix cannot be played. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call, type Refusal } from "../api/transport";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Switch from "../ui/Switch.svelte";
  import { familyOf, type Options } from "./setup.svelte";

  let {
    start,
    onuse,
    onclose,
  }: { start: Options; onuse: (rules: Options) => void; onclose: () => void } = $props();

  const { options, name_length } = player.catalogue;
  const rules = $state(untrack(() => ({ ...start })));
  let name = $state(untrack(() => familyOf(start)?.name ?? ""));
  let conflict = $state("");
  const saving = new Task();

  $effect(() => {
    let current = true;
    call("check_rules", { rules }).then(
      () => current && (conflict = ""),
      (refusal: Refusal) => current && (conflict = refusal.message),
    );
    return () => (current = false);
  });

  /** A refusal starts with the id of the option at fault. */
  const faulty = $derived(options.find(({ id }) => conflict.startsWith(`${id}:`)));
  const explanation = $derived(faulty ? conflict.replace(faulty.id, faulty.title) : conflict);

  const use = () =>
    saving.run(async () => {
      await call("check_rules", { rules });
      if (name.trim()) {
        await call("name_rules", { name, rules });
        await player.refresh();
      }
      onuse({ ...rules });
      onclose();
    });
</script>

<Sheet title="Customise" draft={[name, rules]} {onclose}>
  <label class="field">
    Name these rules, to keep them
    <input bind:value={name} maxlength={name_length} placeholder="Sunday rules" />
  </label>
  {#each options as { id, title, choices, minimum, maximum, help } (id)}
    {#if typeof choices[0].value === "boolean"}
      <Switch label={title} hint={help} checked={!!rules[id]} onchange={(on) => (rules[id] = on)} />
    {:else}
      <div class="field">
        <label for="rule-{id}" class={{ bad: id === faulty?.id }}>{title}</label>
        {#if minimum === null}
          <select
            id="rule-{id}"
            aria-describedby="help-{id}"
            aria-invalid={id === faulty?.id}
            bind:value={rules[id]}
          >
            {#each choices as { value, label } (value)}<option {value}>{label}</option>{/each}
          </select>
        {:else}
          <div class="number">
            <input
              id="rule-{id}"
              type="number"
              min={minimum}
              max={maximum}
              placeholder={choices.find(({ value }) => value === null)?.label}
              aria-describedby="help-{id}"
              aria-invalid={id === faulty?.id}
              bind:value={rules[id]}
            />
            {#each choices as { value, label } (value)}
              <Button
                size="small"
                kind={rules[id] === value ? "primary" : "secondary"}
                onclick={() => (rules[id] = value)}
              >
                {label}
              </Button>
            {/each}
          </div>
        {/if}
        <span id="help-{id}" class="soft">{help}</span>
      </div>
    {/if}
  {/each}
  {#snippet footer()}
    <div class="stack">
      <Problem text={explanation || saving.problem} />
      <Button kind="primary" disabled={!!conflict} onclick={use}>Use these rules</Button>
    </div>
  {/snippet}
</Sheet>

<style>
  .number {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .soft {
    font-size: 0.85rem;
    line-height: 1.25;
  }
</style>
