<!-- @component How to install the app, where its games are kept, and how fast it thinks here. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { installing } from "./installing.svelte";
  import { started } from "./launch";
  import { status } from "./status.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const FAULTS = {
    network: "Some of the game’s files are missing. Open it once more while you are online.",
    altered: "The site has changed since this copy was made. Open it again, to get the new one.",
    full: "This device has no room to keep the game offline. Free some space, and open it again.",
    forbidden:
      "This browser does not let Spades keep its files, so it works only online. Private browsing is the usual cause.",
  };

  let bench = $state<Promise<{ signature: string; expert_ms: number }>>();
  const measure = () => (bench = started.then(async (app) => JSON.parse(await app.bench())));
</script>

<Sheet title="On this device" {onclose}>
  <Problem text={status.downloadFault && FAULTS[status.downloadFault]} />
  {#if !installing.done}
    <section class="stack">
      <h3>Put it on your Home Screen</h3>
      {#if installing.offered}
        <Button kind="primary" icon="plus" onclick={installing.prompt}>Install Spades</Button>
      {:else if installing.onIos}
        <ol>
          <li>In Safari, tap <b>Share</b>. It may be under <b>•••</b>.</li>
          <li>Choose <b>Add to Home Screen</b>, then <b>Add</b>.</li>
          <li>Open Spades from its icon once while you are online.</li>
        </ol>
        <p class="soft">
          Do it soon. Safari forgets a site that you have not opened for a week, but not one on the
          Home Screen. That one starts with no games: a backup carries them over.
        </p>
      {:else}
        <p>Open the browser’s menu, and choose <b>Install</b> or <b>Add to Home Screen</b>.</p>
      {/if}
    </section>
  {/if}
  <section class="stack">
    <h3>Your games</h3>
    <p>
      They are kept here, and nowhere else.
      {status.persistent
        ? "The browser has promised to keep them, unless you clear its data."
        : "The browser may clear them if the device runs short of space, so keep a backup."}
    </p>
    <Button icon="download" href="#/backup">Back up or restore</Button>
  </section>
  <section class="stack">
    <h3>The bots</h3>
    <p role="status">
      {#if bench}
        {#await bench}
          Measuring…
        {:then { signature, expert_ms }}
          Expert takes {expert_ms.toFixed(1)} ms a choice here. Its signature is
          <code>{signature}</code>.
        {:catch}
          That could not be measured. Close other apps, and try again.
        {/await}
      {:else}
        They think on this device, and play exactly as they do on a computer.
      {/if}
    </p>
    <Button icon="clock" onclick={measure}>Measure their speed</Button>
  </section>
</Sheet>

<style>
  section {
    gap: 8px;
  }
  ol {
    margin: 0;
    padding-left: 1.4em;
  }
  code {
    overflow-wrap: anywhere;
  }
</style>
