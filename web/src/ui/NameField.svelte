<!-- @component The field for the player's own name. -->
<script lang="ts">
  import { player } from "../api/player.svelte";

  let { name = $bindable(), label = "Your name" }: { name: string; label?: string } = $props();
</script>

<label class="field">
  {label}
  <input
    bind:value={name}
    required
    maxlength={player.catalogue.name_length}
    autocomplete="given-name"
  />
</label>
