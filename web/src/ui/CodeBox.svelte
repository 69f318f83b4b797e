<!-- @component A box that opens any of our codes or links, whichever kind it asks for. -->
<script lang="ts">
  import { hasServer } from "../api/host";
  import { Task } from "../api/task.svelte";
  import { Refusal } from "../api/transport";
  import { codeIn, typedCode, type CodeKind, type Found } from "../app/codes";
  import { go, linkTo } from "../app/router.svelte";
  import Button from "./Button.svelte";
  import Problem from "./Problem.svelte";

  interface Props {
    label: string;
    action: string;
    /** What a text that fits no kind is taken for, so that the app can say what is wrong with it. */
    usual: CodeKind;
  }

  let { label, action, usual }: Props = $props();

  const task = new Task();
  let typed = $state("");
  let tried = $state.raw<Found>();
  const elsewhere = $derived(task.problem && tried?.origin !== location.origin && tried?.origin);
  const pathOf = ({ kind, code }: Found) => `${kind.path}/${code}`;

  async function open() {
    tried = codeIn(typed);
    const code = usual.lengths && typedCode(typed).slice(0, 60);
    const found = tried ?? (code ? { kind: usual, code } : undefined);
    if (!found) throw new Refusal("That is not a code or a link. Paste all of it.", "invalid");
    if (!hasServer && !found.kind.needsNoServer)
      throw new Refusal("That is on a server, so it opens only by its link.", "missing");
    await found.kind.check?.(found.code);
    go(pathOf(found));
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(open);
  }
</script>

<form class="stack" onsubmit={submit}>
  <label class="field">
    {label}<input
      bind:value={typed}
      required
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
    />
  </label>
  <Problem text={task.problem} />
  {#if elsewhere && tried}
    <a href={linkTo(pathOf(tried), elsewhere)} target="_blank" rel="noreferrer">
      Open it at {elsewhere}
    </a>
  {/if}
  <Button type="submit">{action}</Button>
</form>

<style>
  a {
    overflow-wrap: anywhere;
  }
</style>
