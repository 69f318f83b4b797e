<!-- @component A challenge's link, to send or to copy. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import { linkTo } from "./links";

  let { token, text }: { token: string; text: string } = $props();

  const url = $derived(linkTo(token));
  const local = /^(localhost|127\.|\[::1\])/.test(location.host);
  const canShare = "share" in navigator;
  let field: HTMLInputElement;
  let copied = $state(false);

  function copy() {
    field.select();
    // The clipboard API is withheld on plain HTTP, as on a home network; this works everywhere.
    copied = document.execCommand("copy");
  }

  const share = () =>
    navigator.share({ text, url }).catch((error) => error.name === "AbortError" || copy());
</script>

<input bind:this={field} readonly value={url} aria-label="The challenge’s link" />
<div class="row">
  {#if canShare}<Button kind="primary" icon="upload" onclick={share}>Send</Button>{/if}
  <Button kind={canShare ? "secondary" : "primary"} icon={copied ? "check" : "link"} onclick={copy}>
    {copied ? "Copied" : "Copy link"}
  </Button>
</div>
{#if local}
  <p class="soft">
    This address is your own computer’s. Your friend can paste the link into their Spades, under
    Play with friends.
  </p>
{/if}

<style>
  .row > :global(*) {
    flex: 1;
  }
</style>
