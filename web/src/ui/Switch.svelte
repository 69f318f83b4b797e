<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), onchange }: Props = $props();
</script>

<label>
  <span class="words">
    {label}
    {#if hint}<span class="soft">{hint}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 14px;
    min-height: 44px;
    cursor: pointer;
  }
  .words {
    display: grid;
    font-weight: 500;
  }
  input {
    flex: none;
    width: 50px;
    height: 30px;
    margin: 0;
    border-radius: 15px;
    background: radial-gradient(circle, var(--ink-soft) 9px, #0000 10px) 0 / 30px no-repeat
      var(--raised);
    box-shadow: inset 0 0 0 1px var(--line);
    appearance: none;
    cursor: pointer;
    transition: background 0.18s;
  }
  input:checked {
    background: radial-gradient(circle, var(--on-accent) 11px, #0000 12px) 100% / 30px no-repeat
      var(--accent);
  }
</style>
