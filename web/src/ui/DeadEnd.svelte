<script lang="ts">
  import Button from "./Button.svelte";
  import Screen from "./Screen.svelte";

  let { title, text, retry }: { title: string; text: string; retry?: boolean } = $props();
</script>

<Screen {title}>
  <p class="panel" role="alert">{text}</p>
  {#if retry}
    <Button kind="primary" onclick={() => location.reload()}>Try again</Button>
  {:else}
    <Button kind="primary" href="#/">Home</Button>
  {/if}
</Screen>
