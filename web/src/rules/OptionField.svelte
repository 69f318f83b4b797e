<!-- @component One house rule: a switch, a list, or a number with its usual values beside it. -->
<script lang="ts">
  import type { Option } from "../api/messages";
  import { worded } from "../app/terms";
  import Button from "../ui/Button.svelte";
  import Switch from "../ui/Switch.svelte";
  import type { Options } from "./setup.svelte";

  interface Props {
    option: Option;
    value: Options[string];
    faulty: boolean;
  }

  let { option, value = $bindable(), faulty }: Props = $props();

  const id = $props.id();
  const { choices, minimum, maximum, step } = $derived(option);
  const [title, help] = $derived([worded(option.title), worded(option.help)]);
  const described = $derived({ id, "aria-describedby": `${id}-help`, "aria-invalid": faulty });
</script>

{#if typeof choices[0].value === "boolean"}
  <Switch label={title} hint={help} checked={!!value} onchange={(on) => (value = on)} />
{:else}
  <div class="field">
    <label for={id} class={{ bad: faulty }}>{title}</label>
    {#if minimum === null}
      <select {...described} bind:value>
        {#each choices as choice (choice.value)}
          <option value={choice.value}>{choice.label}</option>
        {/each}
      </select>
    {:else}
      <div class="number">
        <input
          {...described}
          type="number"
          min={minimum}
          max={maximum}
          {step}
          placeholder={choices.find((choice) => choice.value === null)?.label}
          bind:value
        />
        {#each choices as choice (choice.value)}
          <Button
            size="small"
            kind={value === choice.value ? "primary" : "secondary"}
            onclick={() => (value = choice.value)}
          >
            {choice.label}
          </Button>
        {/each}
      </div>
    {/if}
    <span id="{id}-help" class="soft">{help}</span>
  </div>
{/if}

<style>
  .number {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .number input {
    flex: 1 1 5em;
  }
  .soft {
    font-size: 0.85rem;
    line-height: 1.25;
  }
</style>
