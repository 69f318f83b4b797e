<!-- @component What a finished rated game or board adds to its summary. -->
<script lang="ts">
  import type { Snapshot } from "../api/messages";
  import { call } from "../api/transport";
  import { signed } from "../app/words";
  import { Fetched } from "../app/requests.svelte";
  import { handAddress } from "../history/review/addresses";
  import Button from "../ui/Button.svelte";
  import { boardScore, share } from "./words";

  let { snapshot }: { snapshot: Snapshot } = $props();

  const { code, coach, event, game } = $derived(snapshot);
  const finished = $derived(!!coach?.finished);
  const rating = new Fetched(async () => (event || !finished ? null : call("get_rating")));
  const standing = new Fetched(async () =>
    event && finished ? call("get_event", { code: event.code }) : null,
  );

  const rated = $derived(rating.value?.latest.find(({ game_id }) => game_id === coach?.game_id));
  const board = $derived(standing.value?.results.find(({ number }) => number === game?.number));
</script>

{#if rated}
  <p role="status">
    {#if rated.outcome === "left"}A bot played much of this game for you, so it counts as a loss.{/if}
    Your rating is <b>{rated.rating}</b> ± {rated.doubt}
    (<b class={rated.outcome === "won" ? "good" : "bad"}>{signed(rated.change)}</b>).
  </p>
{:else if rating.value}
  <p role="status">The server failed during this game, so it is not rated for you.</p>
{:else if event && board}
  <p role="status">
    {#if board.margin === null}
      The event has closed, so this board does not count.
    {:else}
      {boardScore(board)} is a margin of <b>{signed(board.margin)}</b>. Tables are ranked by that.
    {/if}
  </p>
  <Button icon="trophy" href="#/events/{event.code}/boards/{board.number}?table={code}">
    At the other tables{board.percent === null ? "" : `: you have ${share(board.percent)}`}
  </Button>
{/if}
{#if event && coach?.game_id}
  <Button icon="chart" href={handAddress(coach.game_id, 1, { table: code })}>
    Review this board
  </Button>
{/if}
