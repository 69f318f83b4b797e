<!-- @component How to install the app, and where its games are kept. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { installing } from "./installing.svelte";
  import { status } from "./status.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const FAULTS = {
    network: "Some of the game’s files are missing. Open it once more while you are online.",
    altered: "The site has changed since this copy was made. Open it again, to get the new one.",
    full: "This device has no room to keep the game offline. Free some space, and open it again.",
    forbidden:
      "This browser does not let Spades keep its files, so it works only online. Private browsing is the usual cause.",
  };
</script>

<Sheet title="On this device" {onclose}>
  <Problem text={status.downloadFault && FAULTS[status.downloadFault]} />
  {#if !installing.done}
    <section class="stack">
      <h3>Put it on your Home Screen</h3>
      {#if installing.offered}
        <Button kind="primary" icon="plus" onclick={installing.prompt}>Install Spades</Button>
      {:else if installing.onIos}
        <p class="soft">
          Do it soon. Safari forgets a site that you have not opened for a week, but not one on the
          Home Screen. That one cannot see the games played here, so carry them over.
        </p>
        <ol>
          <li>If you have played, <a href="#/backup">save a backup</a> to Files.</li>
          <li>In Safari, tap <b>Share</b>. It may be under <b>•••</b>.</li>
          <li>Choose <b>Add to Home Screen</b>, then <b>Add</b>.</li>
          <li>Open Spades from its icon while you are online, and tap <b>Bring my games</b>.</li>
        </ol>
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
  <Button icon="shield" href="#/check">Check this device</Button>
</Sheet>

<style>
  section {
    gap: 8px;
  }
  ol {
    margin: 0;
    padding-left: 1.4em;
  }
</style>
