<!-- @component What matters only at a table with other people. -->
<script lang="ts">
  import { canNotify } from "../app/notifications";
  import { settings } from "../app/settings.svelte";
  import Emblem from "../seats/Emblem.svelte";
  import { emblemOf, EMBLEMS } from "../seats/emblems";
  import Icon from "../ui/Icon.svelte";
  import Problem from "../ui/Problem.svelte";
  import Switch from "../ui/Switch.svelte";
  import Swatches from "./Swatches.svelte";

  let problem = $state<string>();

  async function askLeave(wanted: boolean) {
    const refused = wanted && (await Notification.requestPermission()) !== "granted";
    problem = refused ? "This browser has notifications blocked for Spades." : undefined;
    if (refused) settings.notify = false;
  }
</script>

<Swatches label="Your emblem" looks={["", ...EMBLEMS]} bind:value={settings.emblem}>
  {#snippet sample(name)}
    {const look = $derived(emblemOf(name))}
    <span>
      {#if look}<Emblem {look} />{:else}<Icon name="person" size={38} />{/if}
    </span>
  {/snippet}
</Swatches>
{#if canNotify}
  <Switch
    label="Notify me of my turn"
    hint="While Spades is open in the background"
    bind:checked={settings.notify}
    onchange={askLeave}
  />
  <Problem text={problem} />
{/if}

<style>
  span {
    display: grid;
    width: 38px;
  }
</style>
