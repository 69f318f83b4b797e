<!-- @component What a backup or a restore has had to leave out, and why. -->
<script lang="ts">
  import type { Omission } from "../api/messages";

  let { omissions }: { omissions: Omission[] } = $props();

  const WHY: Record<Omission["why"], string> = {
    damaged: "that could not be read",
    "under-way": "still under way, whose cards must stay secret",
    "too-large": "that would make the file too large to restore here",
  };
</script>

{#each omissions as { what, why, count } (what + why)}
  <p role="status"><b>{what} left out:</b> {count.toLocaleString()} {WHY[why]}.</p>
{/each}
