<!-- @component Takes a game record, as a file or as pasted text. -->
<script lang="ts">
  import { call, Refusal } from "../api/transport";
  import type { Seat } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { worded } from "../app/terms";
  import { capitalised, SEAT_NAMES } from "../app/words";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Waiting from "../ui/Waiting.svelte";

  interface Props {
    onimported: (id: string, isNew: boolean) => void;
    onclose: () => void;
  }

  let { onimported, onclose }: Props = $props();

  /** Past the longest record, so that the server refuses a huge file without all of it being read. */
  const MOST_BYTES = 1_100_000;
  const task = new Task();
  let text = $state("");
  let seat = $state<Seat | null>(null);
  let picker: HTMLInputElement;

  const send = (record: () => string | Promise<string>) =>
    task.run(async () => {
      const reply = await call("import_game", { text: await record(), seat });
      onimported(reply.id, reply.new);
    });

  async function textOf(file: File): Promise<string> {
    const bytes = await file.slice(0, MOST_BYTES).arrayBuffer();
    try {
      // The cut may fall inside a letter, which is no fault of the file.
      const stream = file.size > MOST_BYTES;
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream });
    } catch {
      throw new Refusal("This is not UTF-8 text; save it as UTF-8", "invalid");
    }
  }

  async function picked() {
    const file = picker.files?.[0];
    if (file) await send(() => textOf(file));
    // The same file may be chosen again, once it is mended.
    if (picker) picker.value = "";
  }
</script>

<Sheet title="Import a game" draft={text.trim()} {onclose}>
  <Problem text={capitalised(worded(task.problem))} />
  {#if task.busy}<Waiting text="Checking every move…" />{/if}
  <label class="field">
    Your seat in it
    <select bind:value={seat}>
      <option value={null}>As the record says, or else South</option>
      {#each Object.entries(SEAT_NAMES) as [value, name] (value)}<option {value}>
          {name}
        </option>{/each}
    </select>
  </label>
  <label class="field">
    Paste a game record, or choose its file
    <textarea bind:value={text} rows="5" spellcheck="false"></textarea>
  </label>
  <input type="file" hidden bind:this={picker} onchange={picked} />
  {#snippet footer()}
    <Button kind={text.trim() ? "secondary" : "primary"} onclick={() => picker.click()}>
      Choose a file
    </Button>
    {#if text.trim()}<Button kind="primary" onclick={() => send(() => text)}>
        Import text
      </Button>{/if}
  {/snippet}
</Sheet>

<style>
  .field textarea {
    padding: 10px 12px;
    font-family: ui-monospace, monospace;
    font-weight: 400;
    resize: vertical;
  }
</style>
