<!-- @component The strength of the partner and of the opponents, chosen apart. -->
<script lang="ts">
  import type { Level } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { capitalised } from "../app/words";

  interface Props {
    partner: Level;
    opponents: Level;
    partnered: boolean;
    /** Without the line about the bots. */
    bare?: boolean;
  }

  let { partner = $bindable(), opponents = $bindable(), partnered, bare }: Props = $props();
</script>

{#snippet levels()}
  {#each player.catalogue.levels as level (level)}<option value={level}>
      {capitalised(level)}
    </option>{/each}
{/snippet}

<div>
  {#if partnered}
    <label class="field">Partner<select bind:value={partner}>{@render levels()}</select></label>
  {/if}
  <label class="field">Opponents<select bind:value={opponents}>{@render levels()}</select></label>
</div>
{#if !bare}<p class="soft">
    No bot sees a hidden card, at any level. The lower levels miscount and forget, as people do.
  </p>{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
    gap: 10px;
  }
</style>
