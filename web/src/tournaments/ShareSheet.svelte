<!-- @component Every way for others to follow: a link, a big screen, paper, a picture and CSV. -->
<script lang="ts">
  import { hasServer } from "../api/host";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { save, saveFile } from "../app/files";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Switch from "../ui/Switch.svelte";
  import type { OpenDesk } from "./desk.svelte";
  import { linkHere } from "./links";
  import Poster from "./Poster.svelte";

  let { desk, onclose }: { desk: OpenDesk; onclose: () => void } = $props();

  const { id: tournament_id, shown, link_code, invite_origin } = $derived(desk.value);
  const task = new Task();
  let picture = $state.raw<File>();

  const share = (shared: boolean) =>
    task.run(
      async () => (desk.fetched.value = await call("share_tournament", { tournament_id, shared })),
    );

  const download = (part: "results" | "standings") =>
    task.run(async () => {
      const { name, text } = await call("export_tournament", { tournament_id, part });
      // A browser drops the BOM from a server's reply, and a spreadsheet needs it.
      await saveFile({ name, text: text.replace(/^\ufeff?/, "\ufeff") });
    });
</script>

<Sheet title="Share and print" {onclose}>
  <Problem text={task.problem} />
  {#if hasServer}
    <Switch
      label="A link that anyone can follow"
      hint="It shows names and results, and updates by itself. Nobody can change anything by it."
      checked={!!link_code}
      onchange={share}
    />
    {#if link_code}<ShareLink
        name="Follow it"
        link={linkHere(`/follow/${link_code}`, invite_origin)}
      />{/if}
  {/if}
  <div class="ways">
    <Button href="#/tournaments/{tournament_id}/board">Big screen</Button>
    <Button href="#/tournaments/{tournament_id}/sheets">Score sheets</Button>
    <Button href="#/tournaments/{tournament_id}/print">Print the draw</Button>
    <Button disabled={!picture} onclick={() => picture && save(picture)}>Picture</Button>
    <Button onclick={() => download("results")}>Results CSV</Button>
    {#if shown.standings.length}<Button onclick={() => download("standings")}>
        Standings CSV
      </Button>{/if}
  </div>
  {#key shown}<Poster {shown} onready={(file) => (picture = file)} />{/key}
</Sheet>

<style>
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
