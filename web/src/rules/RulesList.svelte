<!-- @component The rules in force, in the server's words. -->
<script lang="ts">
  import type { RulesInForce } from "../api/messages";
  import { worded } from "../app/terms";
  import { inForce, labelOf } from "./in-force";

  let { rules }: { rules: RulesInForce } = $props();
</script>

<dl>
  {#each inForce(rules) as { option, value } (option.id)}
    <div>
      <dt class="soft">{worded(option.title)}</dt>
      <!-- "On" tells a newcomer nothing, so a switch is explained. -->
      <dd>{value === true ? worded(option.help) : labelOf(option, value)}</dd>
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
