<!-- @component A puzzle at the table. A wrong answer may be followed by another, or by the solution. -->
<script lang="ts">
  import { call } from "../../api/transport";
  import type { Solution } from "../../api/messages";
  import { Task } from "../../api/task.svelte";
  import { sound } from "../../app/sounds";
  import { bidLabel, capitalised } from "../../app/words";
  import { seatingAt } from "../../seats/seating";
  import Table from "../../tables/Table.svelte";
  import Button from "../../ui/Button.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { atRest } from "../../coach/at-rest";
  import Explained from "../../coach/Explained.svelte";
  import Move from "../../coach/Move.svelte";
  import Note from "../../coach/Note.svelte";
  import Pending from "../../ui/Pending.svelte";
  import { Fetched } from "../../app/requests.svelte";
  import { worded } from "../../app/terms";
  import ShowMe from "../../coach/ShowMe.svelte";
  import { isCard, type Action } from "../../coach/words";
  import { inTurn, puzzleAddress } from "./order";
  import SoFar from "./SoFar.svelte";

  let { id, theme: only }: { id: string; theme?: string } = $props();

  const shown = new Fetched(() => call("get_puzzle", { puzzle_id: id }));
  const listed = new Fetched(() => call("list_puzzles"));
  const task = new Task();

  let tried = $state.raw<{ action: Action; solution: Solution }>();
  /** While a card is being marked the table is at rest, which puts a lifted card back. */
  let answered = $state<Action>(0);
  let gaveUp = $state(false);
  let lookingBack = $state(false);

  const puzzle = $derived(shown.value);
  const solution = $derived(tried?.solution.correct || gaveUp ? tried?.solution : undefined);
  const next = $derived.by(() => {
    const { own = [], puzzles = [] } = listed.value ?? {};
    const all = [...own, ...inTurn(puzzles)].filter(({ theme }) => !only || theme === only);
    const place = all.findIndex((each) => each.id === id);
    return [...all.slice(place + 1), ...all.slice(0, Math.max(place, 0))].find(
      ({ status, game_id }) => game_id || status !== "solved",
    );
  });
  const marks = $derived({
    ...(tried && { [tried.action]: "No" }),
    ...Object.fromEntries(solution?.accepted.map((action) => [action, "Good"]) ?? []),
    ...(solution && { [solution.best]: "Best" }),
  });

  /** The question repeats the bids, so that it can be answered by ear. */
  const bidsSaid = $derived.by(() => {
    if (!puzzle) return "";
    const { phase, seats } = puzzle.table.game!.hand;
    const bids = seats
      .filter(({ bid }) => phase === "bid" && bid !== null)
      .map(({ seat, bid }) => `${seatingAt(puzzle.table).of(seat).name} bid ${bidLabel(bid)}.`);
    return bids.join(" ");
  });

  /** A screen reader hears only what changes after the table is drawn. */
  let spoken = $state("");
  $effect(() => {
    const words =
      `${bidsSaid} ${worded(puzzle?.question, puzzle && seatingAt(puzzle.table))}`.trim();
    const timer = setTimeout(() => (spoken = words), 300);
    return () => clearTimeout(timer);
  });

  const answer = (action: number | string) =>
    task.run(async () => {
      answered = action;
      const solution = await call("try_puzzle", { puzzle_id: id, action });
      tried = { action: action, solution };
      sound(solution.correct ? "won" : "refused");
    });
</script>

{#if puzzle}
  {const { theme, difficulty, game_id } = $derived(puzzle.summary)}
  {const seating = $derived(seatingAt(puzzle.table))}
  {const title = $derived(game_id ? "Your own mistake" : (listed.value?.themes[theme] ?? "Puzzle"))}
  <Table
    {title}
    purpose={game_id ? "From your game" : `${capitalised(difficulty)} puzzle`}
    game={solution || (task.busy && isCard(answered))
      ? atRest(puzzle.table.game!)
      : puzzle.table.game!}
    {seating}
    {marks}
    problem={task.problem}
    onact={answer}
  >
    {#snippet nav()}
      <Button kind="quiet" icon="back" label="All puzzles" href="#/puzzles" />
    {/snippet}
    {#snippet note()}
      <Note label="The puzzle" lines={2}>
        <p role="status">
          {#if tried && solution}
            {#if !solution.correct}
              <b>The answer is</b> <Move action={solution.best} />.
            {:else if tried.action === solution.best}
              <b class="good">Solved</b> with <Move action={solution.best} />.
            {:else}
              <b class="good">Solved:</b>
              <Move action={tried.action} /> is as good as <Move action={solution.best} />.
            {/if}
            <Explained text={solution.explanation} {seating} />
          {:else if tried}
            <b class="bad">Not the best.</b>
            {worded(tried.solution.why_not, seating)} Try another.
          {:else}
            <b>{title}.</b> {bidsSaid} <Explained text={puzzle.question} {seating} />
          {/if}
        </p>
      </Note>
    {/snippet}
    {#snippet tools()}
      <p class="visually-hidden" role="status">{spoken}</p>
      {#if puzzle.tricks.length}
        <Button size="small" icon="cards" onclick={() => (lookingBack = true)}>Play so far</Button>
      {/if}
      {#if solution}
        <ShowMe
          {seating}
          ask={() => call("show_puzzle_example", { puzzle_id: id, action: tried!.action })}
        />
        <Button
          size="small"
          kind="primary"
          href={puzzleAddress(next?.id, only)}
          {@attach (link: HTMLElement) => link.focus()}
        >
          {next ? "Next puzzle" : "All puzzles"}
        </Button>
      {:else if tried}
        <Button size="small" onclick={() => (gaveUp = true)}>Show the answer</Button>
      {:else if next}
        <Button size="small" href={puzzleAddress(next.id, only)}>Skip</Button>
      {/if}
    {/snippet}
  </Table>
  {#if lookingBack}<SoFar {puzzle} {seating} onclose={() => (lookingBack = false)} />{/if}
{:else}
  <Screen title="Puzzle" back="#/puzzles">
    <Pending request={shown} text="Laying out the puzzle…" />
  </Screen>
{/if}
