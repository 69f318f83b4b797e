<!-- @component The offline app's page. A guest at another phone's table needs no app of their own. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { meeting } from "../api/host";
  import type { Home } from "../api/messages";
  import { CODES, typedCode } from "../app/codes";
  import { currentRoute, go } from "../app/router.svelte";
  import { visits } from "../guests/visits.svelte";
  import DeadEnd from "../ui/DeadEnd.svelte";
  import { recall } from "./remembered";

  let { App }: { App: Component } = $props();

  const code = $derived(typedCode(currentRoute({ "/t/:code": true })?.params.code ?? ""));
  const invitation = $derived(CODES.invitation.lengths.includes(code.length) && code);
  const own = $derived(visits.own.find((table) => table.invitation === invitation));
  $effect(() => {
    if (own) go(`/t/${own.code}`, { replace: true });
  });
</script>

{#snippet failed(error: Error)}
  <DeadEnd title="Spades did not load" text={error.message} retry />
{/snippet}

{#if !invitation}
  {#await import("./Device.svelte") then { default: Device }}
    <Device {App} />
  {:catch error}{@render failed(error)}{/await}
{:else if !meeting}
  <DeadEnd title="No seat here" text="This copy of Spades has no tables on phones." />
{:else if !own}
  {#key invitation}
    {#await import("../guests/Visiting.svelte") then { default: Visiting }}
      <Visiting {App} {invitation} profile={recall<Home>("get_home")?.profile} />
    {:catch error}{@render failed(error)}{/await}
  {/key}
{/if}
