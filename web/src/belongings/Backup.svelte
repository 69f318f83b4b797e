<!-- @component Saves all that is the player's as one file, and takes such a file in. -->
<script lang="ts">
  import { hasServer } from "../api/host";
  import type { Omission, Restored } from "../api/messages";
  import { player } from "../api/player.svelte";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { keepAwake } from "../app/awake";
  import { saveFile } from "../app/files";
  import Panel from "../ui/Panel.svelte";
  import Waiting from "../ui/Waiting.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import { browserPart, restoreBrowserPart } from "./browser-part";
  import LeftOut from "./LeftOut.svelte";
  import { restoreFrom } from "./reading";

  const [saving, restoring] = [new Task(), new Task()];
  let saved = $state<{ name: string; left_out: Omission[] }>();
  let restored = $state<Restored>();
  const hasNews = ({ sections }: Restored) => sections.some(({ added }) => added);
  let picker: HTMLInputElement;

  // A large backup takes a phone minutes, and a locked screen would pause it.
  $effect(() => (restoring.busy ? keepAwake() : undefined));

  const save = () =>
    saving.run(async () => {
      const file = await call("export_backup", { browser: browserPart() });
      const { left_out } = JSON.parse(file.text);
      saved = (await saveFile(file)) ? { name: file.name, left_out } : undefined;
    });

  async function restore() {
    const file = picker.files?.[0];
    if (!file) return;
    restored = undefined;
    await restoring.run(async () => {
      restored = await restoreFrom(file);
      restoreBrowserPart(restored.browser, hasNews(restored));
      await player.refresh();
    });
    // The same file may be chosen again.
    if (picker) picker.value = "";
  }
</script>

<Screen title="Backup" back="#/history">
  <Panel
    title="Save a backup"
    line="One file holds your games and their reviews, daily streak, rating, puzzles, lessons, named rules, score pads and settings."
  >
    {#if hasServer}
      <p class="soft">
        A game under way stays here until it ends, since the file shows every card.
      </p>
    {/if}
    <Problem text={saving.problem} />
    <Button kind="primary" icon="download" onclick={save}>Save a backup</Button>
    {#if saving.busy}
      <Waiting text="Gathering your games…" />
    {:else if saved}
      <p role="status">Your browser is saving <b>{saved.name}</b>. Keep a copy somewhere else.</p>
      <LeftOut omissions={saved.left_out} />
    {/if}
  </Panel>
  <Panel
    title="Restore a backup"
    line="From this device, another phone or a server. It adds what is missing, and removes nothing. Of two ratings, the one with more games stands."
  >
    {#if hasServer}
      <p class="soft">A server takes no rating from a file, and ranks no daily result from one.</p>
    {/if}
    <Problem text={restoring.problem} />
    <input type="file" hidden bind:this={picker} onchange={restore} />
    <Button icon="upload" onclick={() => picker.click()}>Choose a file</Button>
    {#if restoring.busy}
      <Waiting text="Checking every move of every game…" />
    {:else if restored}
      <div class="stack" role="status">
        <p class="good">
          <b>{hasNews(restored) ? "Restored." : "Nothing in it was new."}</b>
        </p>
        <dl>
          {#each restored.sections as { title, found, added } (title)}
            <dt>{title}</dt>
            <dd>
              {added.toLocaleString()} added <span class="soft">of {found.toLocaleString()}</span>
            </dd>
          {/each}
        </dl>
        <LeftOut omissions={restored.left_out} />
      </div>
    {/if}
  </Panel>
</Screen>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 4px 12px;
    margin: 0;
  }
  dd {
    margin: 0;
    text-align: right;
  }
</style>
