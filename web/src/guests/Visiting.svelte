<!-- @component The page at a table on another phone. Nothing here starts or downloads Python. -->
<script lang="ts">
  import { type Component, onDestroy, untrack } from "svelte";
  import type { Profile } from "../api/messages";
  import { useTransport } from "../api/transport";
  import DeadEnd from "../ui/DeadEnd.svelte";
  import Screen from "../ui/Screen.svelte";
  import Waiting from "../ui/Waiting.svelte";
  import { Visit } from "./visit.svelte";
  import { FRANKLY, invite } from "./words";

  interface Props {
    App: Component;
    invitation: string;
    /** That of the app on this device, if it has one. */
    profile?: Profile;
  }

  let { App, invitation, profile }: Props = $props();

  const visit = untrack(() => new Visit(invitation, profile));
  useTransport(visit);
  onDestroy(() => visit.close());
</script>

{#if visit.isReady}
  <App />
{:else if visit.isOver}
  <DeadEnd title="No seat here" text={visit.trouble ?? ""} />
{:else}
  <Screen title="Joining a table">
    <div class="panel stack">
      <p class="eyebrow">{invite(invitation).code}</p>
      <Waiting text={visit.trouble ?? "Finding the host’s phone…"} />
    </div>
    <p class="soft">{FRANKLY}</p>
  </Screen>
{/if}
