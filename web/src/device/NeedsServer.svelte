<script lang="ts">
  import DeadEnd from "../ui/DeadEnd.svelte";
</script>

<DeadEnd
  title="This needs a server"
  text="Finding a game, duplicate nights and linked devices need a Spades server, and this app runs on your device alone. If you play on a server, open its address."
/>
