<!-- @component One action of a replay: its price, a bot's own reason, and the way to try again. -->
<script lang="ts">
  import { type Arguments, call } from "../../api/transport";
  import type { Explanation, Price } from "../../api/messages";
  import { Task } from "../../api/task.svelte";
  import { worded } from "../../app/words";
  import type { SeatLabel } from "../../seats/seating";
  import Button from "../../ui/Button.svelte";
  import Problem from "../../ui/Problem.svelte";
  import { memory } from "../parts/memory";
  import Move from "../parts/Move.svelte";
  import { sitDown } from "../parts/requests.svelte";
  import Waiting from "../parts/Waiting.svelte";
  import Verdict from "./Verdict.svelte";

  interface Props {
    headline: string;
    actor: SeatLabel;
    /** Whether the actor's is the seat under review. */
    own: boolean;
    /** Whether the hand's prices are in, so that an own action without one was forced. */
    reviewed: boolean;
    price: Price | undefined;
    /** Which step of which hand this is. */
    at: Arguments<"ask_why">;
    /** The page's address for it. */
    address: string;
    /** What the reviewed side scored in the hand. */
    points: number;
  }

  let { headline, actor, own, reviewed, price, at, address, points }: Props = $props();

  const asking = new Task();
  const retrying = new Task();
  let answer = $state.raw<Explanation>();
  const verdict = $derived(price ?? answer?.price);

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
  {#if verdict}<Verdict price={verdict} />{/if}
</p>
{#if answer}
  <p>“{worded(answer.reason)}”</p>
{:else if price?.verdict === "best"}
  <p>{worded(price.reason)}</p>
{:else if price?.verdict === "close"}
  <p>No mistake: the gap to <Move action={price.best} /> is within the noise of the sample.</p>
{:else if price}
  <p>Best was <Move action={price.best} />. {worded(price.reason)}</p>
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
    {#if own && (price || !reviewed)}
      <Button size="small" onclick={retry}>Try again from here</Button>
    {/if}
  </div>
{/if}
