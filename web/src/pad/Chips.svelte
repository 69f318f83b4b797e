<!-- @component One choice among many short ones, each a single tap. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    colour: string;
    value: Value | null;
    options: { value: Value; label: string }[];
    onpick: (value: Value) => void;
  }

  let { label, colour, value, options, onpick }: Props = $props();
  const id = $props.id();
</script>

<div class="field" role="radiogroup" aria-labelledby={id} style:--side={colour}>
  <b {id} class="clip">{label}</b>
  <div class="chips">
    {#each options as option (option.value)}
      <label class={{ word: option.label.length > 2 }}>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          onchange={() => onpick(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</div>

<style>
  .field {
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  b {
    color: var(--side);
  }
  .chips {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    min-height: var(--touch);
    border-radius: 10px;
    background: var(--surface);
    font-weight: 600;
  }
  .word {
    font-size: 0.8rem;
  }
  label:has(:checked) {
    color: var(--ground);
    background: var(--side);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  @media (max-height: 450px) and (min-width: 620px) {
    .chips {
      grid-template-columns: repeat(14, minmax(0, 1fr));
    }
  }
</style>
