<!-- @component The wait for a rated game. The player stays in the queue while this is on screen. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { NewSearch, Search } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { every } from "../app/polling.svelte";
  import { go, linkTo } from "../app/router.svelte";
  import Panel from "../ui/Panel.svelte";
  import Waiting from "../ui/Waiting.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import ShareLink from "../ui/ShareLink.svelte";

  /** `party` comes from a partner's invitation. */
  let { party }: { party?: string } = $props();

  const [acting, asking] = [new Task(), new Task()];
  let search = $state.raw<Search>();
  const waiting = $derived(search?.status === "partner" || search?.status === "searching");
  /** Counts the player's taps, so that a reply to an earlier question cannot undo one. */
  let taps = 0;

  function show(found: Search) {
    search = found;
    if (found.table) go(`/t/${found.table}`);
  }

  function act(request: () => Promise<Search>) {
    taps++;
    void acting.run(async () => show(await request()));
  }

  const start = (wanted: NewSearch) => act(() => call("start_search", wanted));
  const withBots = () => act(() => call("keep_searching", { bots: true }));
  // A table may have been made meanwhile, and leaving that would be a loss.
  const stop = () => act(() => call("stop_search").then(() => call("keep_searching")));

  const ask = () =>
    asking.run(async () => {
      const [before, wasWaiting] = [taps, waiting];
      const found = await call("keep_searching");
      if (taps !== before || acting.busy) return;
      if (wasWaiting) show(found);
      else search = found;
    });

  void ask();
  every(2, () => waiting && ask());
  onDestroy(() => waiting && new Task().run(() => call("stop_search")));
</script>

<Panel title="Quick match" line="A rated game with people near your rating. Leaving it is a loss.">
  {#if search?.table}
    <Button kind="primary" size="large" href="#/t/{search.table}">Continue your rated game</Button>
  {:else if search?.status === "searching"}
    <Waiting
      text={search.partner
        ? `Finding opponents for you and ${search.partner}…`
        : "Finding players…"}
    />
    {#if search.bots_offered}
      <Button kind="primary" icon="bot" onclick={withBots}>Fill the table with bots</Button>
    {:else}
      <p class="soft">If nobody comes soon, you can play with bots.</p>
    {/if}
  {:else if search?.status === "partner"}
    {#if !search.partner}
      <p>Send your partner this link or code, and keep this screen open.</p>
      <ShareLink
        link={linkTo(`/find/${search.party}`, search.origin)}
        code={search.party ?? undefined}
        name="Code for your partner"
      />
    {/if}
    <Waiting text="Waiting for {search.partner ?? 'your partner'}…" />
  {:else if party}
    <Button kind="primary" size="large" onclick={() => start({ party })}>Join your partner</Button>
    <Button kind="quiet" href="#/find">Find another game</Button>
  {:else}
    <Button kind="primary" size="large" onclick={() => start({})}>Find me a game</Button>
    <Button icon="people" onclick={() => start({ with_partner: true })}>Bring my partner</Button>
  {/if}
  {#if waiting}<Button kind="quiet" onclick={stop}>Stop looking</Button>{/if}
  <Problem text={acting.problem ?? asking.problem} />
</Panel>
