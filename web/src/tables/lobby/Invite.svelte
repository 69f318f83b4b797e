<!-- @component The three ways in to a table: its QR code, its short code and its link. -->
<script lang="ts">
  import type { Snapshot } from "../../api/messages";
  import ShareLink from "../../ui/ShareLink.svelte";

  let { snapshot }: { snapshot: Snapshot } = $props();

  const link = $derived(snapshot.invite_url ?? `${location.origin}/t/${snapshot.code}`);
</script>

<ShareLink {link} code={snapshot.code} name="Table code" label="Link to this table" />
