<!-- @component Serves the table on screen to its guests, and says so when they cannot get in. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { meeting } from "../api/host";
  import type { Snapshot } from "../api/messages";
  import type { Connection } from "../tables/connection.svelte";
  import { hosted, Hosting } from "./hosting.svelte";

  let { connection, snapshot }: { connection: Connection; snapshot: Snapshot } = $props();

  const code = $derived(snapshot.me !== null && snapshot.code);
  $effect(() => {
    if (!code || !meeting) return;
    const hosting = untrack(() => hosted.get(code) ?? new Hosting(code));
    hosting.isOnScreen = true;
    return () => (hosting.isOnScreen = false);
  });

  /** Those who are connected play on without the meeting point. */
  const isAwaited = $derived(!snapshot.game || snapshot.people.some(({ away }) => away));
  $effect(() => {
    connection.warning = isAwaited ? hosted.get(snapshot.code)?.trouble : undefined;
  });
</script>
