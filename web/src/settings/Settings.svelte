<!-- @component The player's preferences, for a sheet. -->
<script lang="ts">
  import { hasServer } from "../api/host";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { canVibrate } from "../app/cues";
  import { settings } from "../app/settings.svelte";
  import CookoutWords from "../rules/CookoutWords.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Switch from "../ui/Switch.svelte";
  import Group from "./Group.svelte";
  import Looks from "./Looks.svelte";
  import WithFriends from "./WithFriends.svelte";
  import YourHand from "./YourHand.svelte";

  const saving = new Task();
</script>

<Segmented
  label="Speed"
  bind:value={settings.speed}
  options={[
    { value: "relaxed", label: "Relaxed" },
    { value: "normal", label: "Normal" },
    { value: "fast", label: "Fast" },
  ]}
/>
<Switch label="Sounds" bind:checked={settings.sound} />
{#if canVibrate}<Switch label="Vibration" bind:checked={settings.vibration} />{/if}
<Group title="Playing" line="Taps, forced cards, going blind">
  <Switch
    label="One tap plays a card"
    hint="Slide to change it, or off your hand to cancel"
    bind:checked={settings.oneTap}
  />
  <Switch
    label="Play forced cards"
    hint="When only one card is legal"
    bind:checked={settings.autoPlayForced}
  />
  <Segmented
    label="Offer to go blind, from the next deal"
    value={player.home.profile.blind_nil}
    options={[
      { value: "never", label: "Never" },
      { value: "behind", label: "100 behind" },
      { value: "always", label: "Always" },
    ]}
    onchange={(blind_nil) => saving.run(() => player.change({ blind_nil }))}
  />
  <Switch
    label="My partner asks first"
    hint="Before a bot partner bids blind nil"
    bind:checked={
      () => player.home.profile.partner_asks,
      (partner_asks) => saving.run(() => player.change({ partner_asks }))
    }
  />
  <Problem text={saving.problem} />
</Group>
<Group title="Your hand" line="Order, large cards, left-handed"><YourHand /></Group>
<Group title="The table" line="Cloth, cards, words"><Looks /><CookoutWords /></Group>
<Group title="With friends" line="Your emblem, notifications"><WithFriends /></Group>
{#if !hasServer}<Button icon="shield" href="#/check">Check this device</Button>{/if}
