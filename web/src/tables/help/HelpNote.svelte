<!-- @component What the coach has to say at a live table: an answer, else the table's guide or the tracker. -->
<script lang="ts">
  import { term } from "../../app/terms";
  import type { Seating } from "../../seats/seating";
  import Problem from "../../ui/Problem.svelte";
  import Explained from "../../coach/Explained.svelte";
  import Move from "../../coach/Move.svelte";
  import Note from "../../coach/Note.svelte";
  import ShowMe from "../../coach/ShowMe.svelte";
  import Tracker from "../../coach/Tracker.svelte";
  import Waiting from "../../ui/Waiting.svelte";
  import { advice, hasLines, percent } from "../../coach/words";
  import BidCount from "./BidCount.svelte";
  import type { Help } from "./help.svelte";

  let { help, seating }: { help: Help; seating: Seating } = $props();

  const { answer, guide, tracker } = $derived(help);
  const hand = $derived(help.snapshot.game!.hand);
</script>

{#if answer}
  <Note label="The coach" onclose={() => help.dismiss()}>
    {#if answer.hint}
      <p>
        <b>{advice(answer.hint.action, hand.phase)}.</b>
        <Explained text={answer.hint.reason} {seating} />
      </p>
      {#if answer.hint.estimates.length}
        <div class="row figures">
          <p class="row soft">
            Win chance
            {#each answer.hint.estimates as { action, chance, verdict }, place (action)}
              <span>
                <Move {action} bare />{#if verdict !== "close"}&nbsp;{percent(
                    chance,
                  )}{:else if answer.hint.estimates[place + 1]?.verdict !== "close"}&nbsp;about
                  equal{/if}
              </span>
            {/each}
          </p>
          {#if hasLines(hand.phase)}<ShowMe {seating} ask={() => help.example()} />{/if}
        </div>
      {/if}
    {:else if answer.count}
      <BidCount count={answer.count} />
    {:else if answer.waiting}
      <Waiting text={answer.waiting} />
    {:else}
      <Problem text={answer.problem} />
    {/if}
  </Note>
{:else if guide}
  <Note label={guide.label} lines={4}>
    <p>
      {#if help.myTurn && guide.suggestion !== null}
        <b>{advice(guide.suggestion, hand.phase)}.</b>
      {/if}
      <!-- While a full trick lies on the cloth, the note is already about what follows it. -->
      {#if help.myTurn || hand.turn || !hand.trick}
        <Explained text={guide.note} />
      {:else}
        Watch who takes the {term("trick")}.
      {/if}
    </p>
  </Note>
{:else if tracker}
  <Note label="Cards seen"><Tracker suits={tracker} {seating} /></Note>
{/if}

<style>
  .figures p {
    flex: 1 1 10em;
  }
</style>
