<!-- @component The rules in force, in the server's words. -->
<script lang="ts">
  import { player } from "../api/player.svelte";
  import { worded } from "../app/words";

  let { words }: { words: string[] } = $props();

  /** "On" tells a newcomer nothing, so a switch is explained. */
  function explained(line: string): string[] {
    const [term, ...rest] = line.split(": ");
    const value = rest.join(": ");
    const option = player.catalogue.options.find(({ title }) => title === term);
    return [term, option && value === "On" ? option.help : value].map((text) => worded(text));
  }
</script>

<dl>
  {#each words as line (line)}
    {const [term, value] = $derived(explained(line))}
    <div>
      <dt class="soft">{term}</dt>
      <dd>{value}</dd>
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
