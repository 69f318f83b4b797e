<!-- @component The three ways in to a table: its QR code, its short code and its link. -->
<script lang="ts">
  import type { Snapshot } from "../../api/messages";
  import ShareLink from "../../ui/ShareLink.svelte";
  import { kindOf } from "../kinds";

  let { snapshot }: { snapshot: Snapshot } = $props();

  const onServer = ({ code, invite_url }: Snapshot) => ({
    code,
    link: invite_url ?? `${location.origin}/t/${code}`,
  });
  const ways = $derived((kindOf(snapshot).invite ?? onServer)(snapshot));
</script>

{#if ways}<ShareLink {...ways} name="Table code" label="Link to this table" />{/if}
