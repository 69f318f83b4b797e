<!-- @component Copies the text of a field, and says that it has. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Button from "./Button.svelte";
  import { copyText } from "./copying";

  interface Props extends ComponentProps<typeof Button> {
    field: HTMLInputElement | HTMLTextAreaElement | undefined;
    text: string;
  }

  let { field, text, icon, ...rest }: Props = $props();

  let copied = $state(false);
</script>

<Button icon={copied ? "check" : icon} onclick={() => (copied = copyText(field))} {...rest}>
  {copied ? "Copied" : text}
</Button>
