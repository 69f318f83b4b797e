<!-- @component The analysis board: enter any position, see what each choice is worth, and step on. -->
<script lang="ts">
  import { worded } from "../../app/terms";
  import Button from "../../ui/Button.svelte";
  import { copyText } from "../../ui/copying";
  import Problem from "../../ui/Problem.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Pending from "../../ui/Pending.svelte";
  import { addressOf, entryAt } from "./address";
  import Assumptions from "./Assumptions.svelte";
  import { Board } from "./board.svelte";
  import Editor from "./Editor.svelte";
  import Position from "./Position.svelte";

  const board = new Board();
  /** The entry whose link is on show. */
  let linked = $state.raw<object>();
  let copied = $state(false);
  const { read } = $derived(board);
  const hasCards = $derived(Object.values(board.entry.hands).some(Boolean));

  function edit(editing: boolean) {
    board.editing = editing;
    board.change({});
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  }

  function copy(field: HTMLInputElement) {
    copied = copyText(field);
  }
</script>

<svelte:window
  onhashchange={() => location.hash.startsWith("#/analyse") && board.change(entryAt(location.hash))}
/>

<Screen title="Analyse a hand" wide>
  {#if !read}
    <Pending request={board} text="Laying out the board…" />
    {#if board.problem}<Button onclick={() => board.change(entryAt(""))}>Start afresh</Button>{/if}
  {:else if board.editing || !read.state}
    <Editor {board} {read} />
    <div class="foot panel">
      <p role="status" class={{ soft: !hasCards }}>{worded(board.problem ?? read.fault)}</p>
      <div class="row">
        <Button kind="quiet" onclick={() => board.change(entryAt(""))}>Clear</Button>
        <Button
          kind="primary"
          disabled={!read.state || !!board.problem}
          onclick={() => edit(false)}
        >
          Analyse
        </Button>
      </div>
    </div>
  {:else}
    <div class="row tools">
      <Button
        size="small"
        icon="undo"
        aria-disabled={!read.state.bids_text && !read.state.plays_text}
        onclick={() => board.stepBack()}
      >
        Step back
      </Button>
      <Button size="small" icon="pencil" onclick={() => edit(true)}>Edit</Button>
      <Button size="small" icon="link" onclick={() => (linked = board.entry)}>Link</Button>
    </div>
    {#if linked === board.entry}
      <label class="field">
        {copied ? "This link is copied" : "Copy this link"}
        <input readonly value={new URL(addressOf(board.entry), location.href)} {@attach copy} />
      </label>
    {/if}
    {#if !board.settled}<Problem text={board.problem} />{/if}
    <Assumptions {read} />
    <Position {board} {read} state={read.state} />
  {/if}
</Screen>

<style>
  .foot {
    position: sticky;
    bottom: 8px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px 8px;
    padding: 8px 12px;
    background: var(--night);
    box-shadow: 0 0 0 1px var(--line);
  }
  .foot p {
    flex: 1 1 8em;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .foot p:empty {
    flex-basis: 0;
  }
  .tools > :global([aria-disabled="true"]) {
    opacity: 0.45;
  }
</style>
