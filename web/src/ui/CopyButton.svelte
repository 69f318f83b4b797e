<!-- @component Copies the text of a field, and says that it has. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Button from "./Button.svelte";

  interface Props extends ComponentProps<typeof Button> {
    field: HTMLInputElement | HTMLTextAreaElement | undefined;
    text: string;
  }

  let { field, text, icon, ...rest }: Props = $props();

  let copied = $state(false);

  function copy() {
    field?.select();
    // The clipboard API is withheld on plain HTTP, as on a home network; this works everywhere.
    copied = document.execCommand("copy");
  }
</script>

<Button icon={copied ? "check" : icon} onclick={copy} {...rest}>{copied ? "Copied" : text}</Button>
