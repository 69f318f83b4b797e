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
          class="over-label"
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
    --columns: 7;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    /* On a narrow screen they take the sheet's margins, to stay a finger wide. */
    margin-inline: min(-2px, (100% - var(--columns) * var(--touch)) / 2);
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    min-height: calc(var(--touch) + 3px);
    border: 2px solid #0000;
    border-radius: 12px;
    background: var(--surface) padding-box;
    font-weight: 600;
  }
  .word {
    font-size: 0.8rem;
  }
  label:has(:checked) {
    color: var(--ground);
    background-color: var(--side);
  }

  @media (max-height: 450px) and (min-width: 620px) {
    .chips {
      --columns: 14;
    }
  }
</style>
