<!-- @component The rules in force, in the server's words. -->
<script lang="ts">
  import { worded } from "../app/words";

  let { words }: { words: string[] } = $props();
</script>

<dl>
  {#each words as line (line)}
    {const [term, ...value] = $derived(worded(line).split(": "))}
    <div>
      <dt class="soft">{term}</dt>
      <dd>{value.join(": ")}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    margin: 0;
  }
  div {
    display: grid;
    grid-template-columns: 2fr 3fr;
    align-items: baseline;
    gap: 10px;
    padding: 7px 0;
    border-top: 1px solid var(--line);
  }
  dd {
    margin: 0;
    font-weight: 500;
    line-height: 1.25;
  }
</style>
