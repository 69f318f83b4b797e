<!-- @component Tries all that the app needs of a device, and makes a report of it. -->
<script lang="ts">
  import { save } from "../app/files";
  import Button from "../ui/Button.svelte";
  import CopyButton from "../ui/CopyButton.svelte";
  import Icon from "../ui/Icon.svelte";
  import Screen from "../ui/Screen.svelte";
  import Waiting from "../ui/Waiting.svelte";
  import { checks, report, reportFile, type Result } from "./checks";

  let results = $state<Result[]>([]);
  let busy = $state(false);
  let field = $state<HTMLTextAreaElement>();
  const text = $derived(report(results));

  async function run() {
    [results, busy] = [[], true];
    for await (const result of checks()) results.push(result);
    busy = false;
  }

  /** Only a tap can open the share sheet, so this finishes the last check. */
  async function share() {
    const how = await save(reportFile(text));
    results.at(-1)!.text = how ? `A file was ${how}` : "The share sheet opened, and was closed";
  }
</script>

<Screen title="Check this device">
  <p class="soft">
    It takes under a minute, and leaves your games alone. Please send us its report from any phone,
    whether or not anything fails.
  </p>
  <div class="stack" role="status">
    {#each results as { name, works, text, seconds } (name)}
      <div class="panel result">
        <span class={works ? "good" : "bad"}><Icon name={works ? "check" : "close"} /></span>
        <b>{name} <span class="visually-hidden">{works ? "works" : "fails"}</span></b>
        <span class="soft">{seconds.toFixed(1)} s</span>
        <p class="soft">{text}</p>
      </div>
    {/each}
  </div>
  {#if busy}
    <Waiting text="Checking…" />
  {:else if results.length}
    <textarea bind:this={field} aria-label="The report" readonly rows="4" value={text}></textarea>
  {/if}
  {#snippet footer()}
    {#if !results.length && !busy}
      <Button kind="primary" size="large" onclick={run}>Start the check</Button>
    {:else if !busy}
      <CopyButton {field} text="Copy the report" />
      <Button icon="download" onclick={share}>Try saving it as a file</Button>
    {/if}
  {/snippet}
</Screen>

<style>
  .result {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0 10px;
    padding-block: 10px;
  }
  .result p {
    grid-column: 2 / -1;
    overflow-wrap: anywhere;
  }
</style>
