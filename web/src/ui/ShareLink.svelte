<!-- @component A link to pass on: as a QR code, as text, and by its short code if it has one. -->
<script lang="ts">
  import { hasServer } from "../api/host";
  import CopyButton from "./CopyButton.svelte";
  import QrCode from "./QrCode.svelte";

  interface Props {
    link: string;
    /** What it is, over its code. */
    name: string;
    code?: string;
    /** The link's own name, for screen readers. */
    label?: string;
  }

  let { link, name, code, label = "Link" }: Props = $props();

  const local = $derived(hasServer && /^https?:\/\/(localhost|127\.|\[::1\])/.test(link));
  let field = $state<HTMLInputElement>();
</script>

<div class="invite">
  <QrCode {link} />
  <div>
    <p class="eyebrow">{name}</p>
    {#if code}<p class={["code", { long: code.length > 6 }]}>{code}</p>{/if}
    <CopyButton {field} text="Copy link" size="small" icon="link" />
  </div>
  <input bind:this={field} readonly value={link} aria-label={label} />
  {#if local}
    <p class="soft hint">
      This link works only on this computer. For phones on your network, start Spades with <code>
        spades serve --host 0.0.0.0
      </code>
    </p>
  {/if}
</div>

<style>
  .invite {
    display: grid;
    grid-template-columns: min(136px, 42%) minmax(0, 1fr);
    align-items: center;
    gap: 10px 16px;
  }
  .code {
    margin-bottom: 4px;
    font-size: clamp(1.3rem, 7vw, 2rem);
    font-weight: 600;
    letter-spacing: 0.06em;
  }
  .long {
    font-size: clamp(1rem, 4.6vw, 1.4rem);
    letter-spacing: 0.02em;
  }
  input,
  .hint {
    grid-column: 1 / -1;
  }
  code {
    display: inline-block;
  }
</style>
