<!-- @component A finished pad's result, as a code for the organiser to scan. -->
<script lang="ts">
  import { call } from "../api/transport";
  import { Fetched } from "../app/requests.svelte";
  import { points } from "../app/words";
  import Button from "../ui/Button.svelte";
  import Pending from "../ui/Pending.svelte";
  import Screen from "../ui/Screen.svelte";
  import { linkHere } from "./links";
  import PadLink from "./PadLink.svelte";

  let { id }: { id: string } = $props();

  const result = new Fetched(async () => {
    const which = { pad_id: Number(id) || 0 };
    return { ...(await call("get_slip", which)), pad: await call("get_pad", which) };
  });
</script>

<Screen title="Show this at the desk" back="#/pads/{id}">
  {#if result.value}
    {const { token, pad } = $derived(result.value)}
    <div class="panel paper stack">
      <h2>{pad.fixture?.title}</h2>
      {#each pad.sheet[pad.final_hand! - 1].sides as { side, total }, at (side)}
        <p>
          <span>{pad.names[at]} & {pad.names[at + 2]}{side === pad.winner ? " won" : ""}</span>
          <b>{points(total)}</b>
        </p>
      {/each}
      <PadLink link={linkHere(`/slip/${token}`)} label="The result’s link" />
    </div>
    <p class="soft">The organiser scans the code or opens the link, and confirms the result.</p>
    <Button kind="quiet" href="#/slip/{token}">The desk is on this phone</Button>
  {:else}
    <Pending request={result} text="Writing the result…" />
  {/if}
</Screen>

<style>
  .panel p {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 10px;
    font-size: 1.2rem;
  }
</style>
