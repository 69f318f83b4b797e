<!-- @component One action of a replay: its verdict, a bot's own reason, and the way to try again. -->
<script lang="ts">
  import { type Arguments, call } from "../../api/transport";
  import type { Explanation, ReviewedChoice } from "../../api/messages";
  import { Task } from "../../api/task.svelte";
  import type { Seating, SeatLabel } from "../../seats/seating";
  import Button from "../../ui/Button.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { memory } from "../../coach/memory";
  import Move from "../../coach/Move.svelte";
  import { sitDown } from "../../app/requests.svelte";
  import { worded } from "../../app/terms";
  import ShowMe from "../../coach/ShowMe.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { hasLines, isMistake } from "../../coach/words";
  import Verdict from "./Verdict.svelte";

  interface Props {
    headline: string;
    seating: Seating;
    actor: SeatLabel;
    /** Whether the actor's is the seat under review. */
    own: boolean;
    /** Whether the hand's review is in, so that an own action without one was forced. */
    reviewed: boolean;
    choice: ReviewedChoice | undefined;
    /** Which step of which hand this is. */
    at: Arguments<"ask_why">;
    /** The page's address for it. */
    address: string;
    /** What the reviewed side scored in the hand. */
    points: number;
  }

  let { headline, seating, actor, own, reviewed, choice, at, address, points }: Props = $props();

  const asking = new Task();
  const retrying = new Task();
  let answer = $state.raw<Explanation>();
  const verdict = $derived(choice ?? answer?.price);

  function ask() {
    // The button is about to go, and the keyboard should not lose its place with it.
    document.activeElement?.closest<HTMLElement>("section")?.focus();
    void asking.run(async () => (answer = await call("ask_why", at)));
  }

  function retry() {
    const origin = { from: address, points };
    void retrying.run(async () => {
      memory.retry = { code: await sitDown(call("try_again", at)), ...origin };
    });
  }
</script>

<p>
  <b>{headline}.</b>
  {#if verdict}<Verdict choice={verdict} />{/if}
</p>
{#if answer}
  <p>“{worded(answer.reason, seating)}”</p>
{:else if choice?.verdict === "best"}
  <p>{worded(choice.reason, seating)}</p>
{:else if choice?.verdict === "close"}
  <p>No mistake. {worded(choice.reason, seating)}</p>
{:else if choice}
  <p>Best was <Move action={choice.best} />. {worded(choice.reason, seating)}</p>
{:else if own && reviewed}
  <p>There was no other choice.</p>
{/if}
<Problem text={asking.problem ?? retrying.problem} />
{#if asking.busy}
  <Waiting text="{actor.name} is thinking back…" />
{:else}
  <div class="row">
    {#if actor.bot && !answer}
      <Button size="small" onclick={ask}>Why did you play that?</Button>
    {/if}
    {#if verdict && isMistake(verdict) && hasLines(verdict.phase)}
      <ShowMe {seating} ask={() => call("show_step_example", at)} />
    {/if}
    {#if own && (choice || !reviewed)}
      <Button size="small" onclick={retry}>Try again from here</Button>
    {/if}
  </div>
{/if}
