<!-- @component Takes a list of pairs, and shows how each line was read. -->
<script lang="ts">
  import type { EntriesRead, EntryLine } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { countOf } from "../app/words";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import type { OpenDesk } from "./desk.svelte";

  let { desk, onclose }: { desk: OpenDesk; onclose: () => void } = $props();

  const PAUSE_MS = 200;
  let text = $state("");
  /** Known by their text, since their numbers move as the list is edited. */
  let flippedTexts = $state.raw<string[]>([]);
  let read = $state.raw<EntriesRead>();
  const saving = new Task();
  const flipped = $derived(
    text.split("\n").flatMap((line, at) => (flippedTexts.includes(line) ? [at + 1] : [])),
  );
  const madeOfSingles = $derived(
    read?.pairs.slice(read.lines.filter(({ kind }) => kind === "pair").length) ?? [],
  );

  $effect(() => {
    const list = { tournament_id: desk.tournament_id, text, flipped };
    let current = true;
    const timer = setTimeout(async () => {
      saving.problem = null;
      await call("read_entry_list", list).then(
        (reply) => current && (read = reply),
        (refusal) => current && (saving.problem = refusal.text),
      );
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  function flip({ number }: EntryLine) {
    const line = text.split("\n")[number - 1];
    const others = flippedTexts.filter((each) => each !== line);
    flippedTexts = others.length < flippedTexts.length ? others : [...others, line];
  }

  const noteOf = ({ kind, note }: EntryLine) =>
    ({
      pair: "",
      single: "Came alone",
      skipped: "Left out",
      repeat: "Entered already",
      problem: note,
    })[kind];

  async function enter() {
    await desk.change({ type: "enter", text, flipped });
    onclose();
  }
</script>

<Sheet
  title={desk.value.shown.status === "entries" ? "Add pairs" : "Late entry"}
  draft={text}
  {onclose}
>
  <label class="field">
    Type or paste a pair on each line
    <textarea
      bind:value={text}
      rows="5"
      maxlength="20000"
      spellcheck="false"
      placeholder="Ann & Ben"></textarea>
  </label>
  {#if read?.lines.length}
    <h3 class="eyebrow">How it was read</h3>
    <ul aria-label="How it was read">
      {#each read.lines as line (line.number)}
        {const isOut = $derived(line.kind === "skipped")}
        <li>
          <span>
            {#if line.players.length}<b>{line.players.join(" & ")}</b>{:else}{line.text}{/if}
            <span class={["soft", { bad: line.kind === "problem" }]}>{noteOf(line)}</span>
          </span>
          <Button
            kind="quiet"
            icon={isOut ? "plus" : "close"}
            label="{isOut ? 'Enter' : 'Leave out'} line {line.number}"
            onclick={() => flip(line)}
          />
        </li>
      {/each}
    </ul>
    {#each madeOfSingles as players, at (at)}
      <p>Paired by the desk: <b>{players.join(" & ")}</b></p>
    {/each}
    {#if read.single}<p><b>{read.single}</b> will wait for a partner.</p>{/if}
  {:else}
    <p class="soft">Someone who came alone gets a line to themselves, and the desk pairs them.</p>
  {/if}
  {#snippet footer()}
    <div class="stack">
      <Problem text={saving.problem} />
      <Button kind="primary" onclick={() => saving.run(enter)}>
        Enter {read?.pairs.length ? countOf(read.pairs.length, "pair") : "them"}
      </Button>
    </div>
  {/snippet}
</Sheet>

<style>
  textarea {
    padding-block: 8px;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
