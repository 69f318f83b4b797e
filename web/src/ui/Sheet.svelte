<!-- @component A modal sheet of paper, open while it is mounted: from the bottom on a phone, centred elsewhere. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from "svelte";
  import { onBack } from "./back";
  import Button from "./Button.svelte";
  import { returnFocus } from "./focus";

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** Buttons that stay in view while the content scrolls. A primary one takes the focus. */
    footer?: Snippet;
    /** What is being edited and is not yet saved. Once it has changed, closing asks first. */
    draft?: unknown;
  }

  let { title, onclose, children, footer, draft }: Props = $props();
  const id = $props.id();
  const untouched = untrack(() => JSON.stringify(draft));
  let asking = $state(false);
  /** A selection dragged out of a field ends in a click outside, too. */
  let pressedOutside = false;

  let body: HTMLElement;
  let lastEdited: Element | null = null;

  function dismiss() {
    if (JSON.stringify(draft) === untouched) onclose();
    else asking = true;
  }

  async function keepEditing() {
    asking = false;
    await tick();
    (lastEdited instanceof HTMLElement && lastEdited.isConnected ? lastEdited : body).focus();
  }

  function cancel(event: Event) {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    dismiss();
  }

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("footer .primary")?.focus();
    const releaseBack = onBack(dismiss);
    // A browser lets a page refuse only one Escape in a row, and closes the dialog at the next.
    dialog.onclose = () => dialog.showModal();
    return () => {
      releaseBack();
      dialog.onclose = null;
      dialog.close();
      returnFocus(opener);
    };
  }
</script>

<dialog
  class="paper"
  aria-labelledby={id}
  {@attach open}
  oncancel={cancel}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && dismiss()}
>
  <div class="head">
    <h2 {id}>{title}</h2>
    <Button kind="quiet" icon="close" label="Close" onclick={dismiss} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div
    class="body stack"
    tabindex="0"
    role="group"
    aria-labelledby={id}
    bind:this={body}
    onfocusin={() => (lastEdited = document.activeElement)}
  >
    {@render children()}
  </div>
  {#if asking}
    <footer class="asking" role="none">
      <p role="alert"><b>Your changes are not saved.</b></p>
      <Button onclick={onclose}>Discard</Button>
      <Button kind="primary" onclick={keepEditing} {@attach (button) => button.focus()}>
        Keep editing
      </Button>
    </footer>
  {:else if footer}
    <footer role="none">{@render footer()}</footer>
  {/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: min(100%, 32.5rem);
    max-width: none;
    max-height: calc(100dvh - 20px);
    padding: 0 0 env(safe-area-inset-bottom);
    overflow: hidden;
    border: 0;
    border-radius: var(--radius-large);
    box-shadow: var(--shadow);
    overflow-wrap: break-word;
    user-select: text;
    animation: rise 0.28s var(--ease);
  }
  dialog::backdrop {
    background: #04120fa8;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 10px 8px 2px 20px;
  }
  h2 {
    min-width: 0;
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
  .body {
    grid-auto-rows: max-content;
    gap: 14px;
    padding: 6px 20px 20px;
    overflow-y: auto;
    outline-offset: -3px;
  }
  footer {
    display: flex;
    gap: 10px;
    padding: 12px 20px 16px;
    border-top: 1px solid var(--line);
  }
  footer > :global(*) {
    flex: 1 1 auto;
  }
  .asking {
    flex-wrap: wrap;
  }
  .asking p {
    width: 100%;
  }
  @media (max-width: 520px) {
    dialog {
      margin-bottom: 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }
  }
  @media (max-height: 450px) {
    dialog {
      width: min(100%, 660px);
    }
    .head {
      padding-top: 2px;
    }
    footer {
      padding-block: 8px;
    }
  }
  @keyframes rise {
    from {
      translate: 0 40px;
      opacity: 0;
    }
  }
</style>
