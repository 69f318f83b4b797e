<!-- @component Why this tab cannot play, and the ways on. None of them needs Python. -->
<script lang="ts">
  import { save } from "../app/files";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import { Blocks } from "./blocks";
  import { build } from "./build";
  import { type Halt, HALTS } from "./halts";
  import { allowAnotherStart } from "./starts";

  let { why, cause }: { why: Halt; cause?: string } = $props();

  const [title, text, action = "Try again"] = $derived(HALTS[why] as string[]);
  let problem = $state("");
  let saved = $state(false);

  function reload() {
    allowAnotherStart();
    location.reload();
  }

  async function saveStore() {
    const blocks = new Blocks(build.root);
    const content = await blocks.read().catch(() => null);
    blocks.close();
    if (!content) problem = "The browser’s storage did not answer. Reload, and try again.";
    else if (!content.length) problem = "No games have been saved here yet.";
    else {
      const name = `spades-games-${new Date().toLocaleDateString("sv")}.db`;
      problem = "";
      saved = !!(await save(new File([content], name, { type: "application/octet-stream" })));
    }
  }
</script>

<h1>{title}</h1>
<div class="stack" role="alert">
  <p>{text}</p>
  {#if cause}<p class="soft cause">{cause.trim().split("\n").at(-1)}</p>{/if}
</div>
<Button kind="primary" size="large" onclick={reload}>{action}</Button>
{#if why !== "superseded" && why !== "insecure"}
  <Button icon="download" onclick={saveStore}>Save my games</Button>
  <Problem text={problem} />
  {#if saved}
    <p role="status">Any Spades can restore that file, under History → Backup.</p>
  {/if}
  <Button kind="quiet" icon="shield" href="#/check">Check this device</Button>
{/if}

<style>
  .cause {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
