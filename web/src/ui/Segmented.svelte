<!-- @component One choice among a few, side by side. -->
<script lang="ts" generics="const Value">
  interface Props {
    label: string;
    value: Value;
    options: { value: Value; label: string }[];
    /** Keep the label for screen readers only. */
    bare?: boolean;
    onchange?: (value: Value) => void;
  }

  let { label, value = $bindable(), options, bare, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="field" role="radiogroup" aria-labelledby={id}>
  <span {id} class={{ "visually-hidden": bare }}>{label}</span>
  <div class="track">
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          class="over-label"
          name={id}
          checked={option.value === value}
          onchange={() => {
            value = option.value;
            onchange?.(option.value);
          }}
        />
        {option.label}
      </label>
    {/each}
  </div>
</div>

<style>
  .track {
    display: flex;
    padding: 2px;
    border-radius: 24px;
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0 8px;
    border-radius: 22px;
    color: var(--ink-soft);
    line-height: 1.05;
    text-align: center;
    transition: background 0.15s;
  }
  label:has(:checked) {
    color: var(--ground);
    background: var(--ink);
  }
</style>
