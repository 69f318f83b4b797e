<!-- @component A link between a desk and a pad. It is long, so its QR code is large. -->
<script lang="ts">
  import CopyButton from "../ui/CopyButton.svelte";
  import QrCode from "../ui/QrCode.svelte";

  let { link, label }: { link: string; label: string } = $props();

  let field = $state<HTMLInputElement>();
</script>

<div class="code"><QrCode {link} /></div>
<div class="copy">
  <input bind:this={field} readonly value={link} aria-label={label} />
  <CopyButton {field} text="Copy link" size="small" icon="link" />
</div>

<style>
  .code {
    justify-self: center;
    width: min(100%, 280px);
  }
  .copy {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
  }
</style>
