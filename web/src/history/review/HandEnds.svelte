<!-- @component What the stepper says before a hand's first action and after its last. -->
<script lang="ts">
  import type { GameDetail, HandReview } from "../../api/messages";
  import { countOf } from "../../app/words";
  import Button from "../../ui/Button.svelte";
  import { isMistake, swing } from "../../coach/words";
  import { gameAddress, handAddress, type Context } from "./addresses";

  interface Props {
    headline: string;
    number: number;
    over: boolean;
    review: HandReview | undefined;
    detail: GameDetail;
    context: Context;
    onjump: (step: number) => void;
  }

  let { headline, number, over, review, detail, context, onjump }: Props = $props();

  const { id } = $derived(detail.summary);
  const mistakes = $derived(review?.prices.filter(isMistake).sort((a, b) => b.loss - a.loss) ?? []);
  const luck = $derived(review?.luck.find(({ side }) => side.includes(review.seat)));
</script>

<p>
  <b>{headline}.</b>
  {#if review && luck}
    The cards were worth {swing(luck.cards)} in winning chance, and everyone's choices
    {swing(luck.choices)}. This seat made {countOf(mistakes.length, "mistake")} in
    {countOf(review.prices.length, "choice")}.
  {/if}
</p>
<div class="row">
  {#if mistakes.length}
    <Button size="small" onclick={() => onjump(mistakes[0].step)}>Costliest choice</Button>
  {/if}
  {#if over && number < detail.sheet.at(-1)!.number}
    <Button size="small" kind="primary" href={handAddress(id, number + 1, context)}>
      Next hand
    </Button>
  {:else if context.table}
    <Button size="small" href="#/t/{context.table}">Back to the table</Button>
  {:else if over}
    <Button size="small" kind="primary" href={gameAddress(id, context)}>The whole game</Button>
  {/if}
</div>
