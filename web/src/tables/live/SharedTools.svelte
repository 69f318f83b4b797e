<!-- @component The buttons of a table with other people at it. -->
<script lang="ts">
  import type { Snapshot } from "../../api/messages";
  import Button from "../../ui/Button.svelte";
  import type { Connection } from "../connection.svelte";
  import type { SheetName } from "./TableSheets.svelte";

  interface Props {
    connection: Connection;
    snapshot: Snapshot;
    onopen: (sheet: SheetName) => void;
  }

  let { connection, snapshot, onopen }: Props = $props();

  const me = $derived(snapshot.people.find(({ id }) => id === snapshot.me));
  const you = $derived(snapshot.game?.you);
</script>

{#if you}
  <Button size="small" icon="chat" label="Say something" onclick={() => onopen("phrases")} />
{/if}
<Button size="small" icon="people" label="People" onclick={() => onopen("people")} />
{#if me && snapshot.free_seat}
  <Button
    kind="primary"
    size="small"
    onclick={() => connection.send({ type: "join", name: me.name, seat: snapshot.free_seat })}
  >
    Take my seat back
  </Button>
{:else if !you}
  <p class="pill">You are watching</p>
{/if}
