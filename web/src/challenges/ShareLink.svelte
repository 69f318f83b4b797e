<!-- @component A challenge's link, to send or to copy. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import CopyButton from "../ui/CopyButton.svelte";
  import { linkTo } from "./links";

  let { token, text }: { token: string; text: string } = $props();

  const url = $derived(linkTo(token));
  const local = /^(localhost|127\.|\[::1\])/.test(location.host);
  const canShare = "share" in navigator;
  let field = $state<HTMLInputElement>();

  // If it cannot be shared, the link is left selected for copying.
  const share = () => navigator.share({ text, url }).catch(() => field?.select());
</script>

<input bind:this={field} readonly value={url} aria-label="The challenge’s link" />
<div class="row">
  {#if canShare}<Button kind="primary" icon="upload" onclick={share}>Send</Button>{/if}
  <CopyButton kind={canShare ? "secondary" : "primary"} icon="link" text="Copy link" {field} />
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
