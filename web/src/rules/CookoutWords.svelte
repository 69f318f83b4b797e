<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import Switch from "../ui/Switch.svelte";
</script>

<Switch
  label="Say “books” and “cut”"
  hint="For tricks and trump, as at the cookout"
  bind:checked={settings.cookoutWords}
/>
