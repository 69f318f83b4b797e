<!-- @component What an entry leaves open, and how it has been read. -->
<script lang="ts">
  import type { ReadPosition } from "../../api/messages";
  import { worded } from "../../app/terms";

  let { read }: { read: ReadPosition } = $props();
</script>

{#each read.state?.assumptions ?? [] as text, place (place)}
  <p class="soft">{worded(text)}</p>
{/each}
