<!-- @component Whether to go blind: the player's own choice, or the answer to a partner's. -->
<script lang="ts">
  import type { HandShown, You } from "../api/messages";
  import { worded } from "../app/terms";
  import { capitalised } from "../app/words";
  import type { Seating } from "../seats/seating";
  import Button from "../ui/Button.svelte";
  import { offerFocus } from "../ui/focus";

  interface Props {
    hand: HandShown;
    you: You;
    seating: Seating;
    onact: (action: string) => void;
    onlook: () => void;
  }

  let { hand, you, seating, onact, onlook }: Props = $props();

  const myTurn = $derived(!!you.legal.length);
  const question = $derived(myTurn ? hand.asking : null);
  const calls = $derived(question ? [question.call] : you.blind_calls);

  const title = $derived.by(() => {
    if (!question?.keen) return `${capitalised(calls.map(({ name }) => name).join(" or "))}?`;
    return `${seating.of(question.seat).name} wants to go ${question.call.name}`;
  });

  const line = $derived.by(() => {
    if (hand.asking?.seat === you.seat && hand.turn)
      return `Waiting for ${seating.of(hand.turn).name} to agree.`;
    if (!myTurn) return "To keep it open, leave your cards face down until your turn.";
    const stakes = calls.map((call) => worded(call.stakes)).join(" ");
    if (!question || question.keen) return stakes;
    return `${seating.of(question.seat).name} would rather look. ${stakes}`;
  });
</script>

<!-- The safe choice keeps its place and the focus, whichever question comes. -->
{#key !question}
  <div class="blind" {@attach (panel) => offerFocus(panel.querySelector<HTMLElement>(".primary"))}>
    <h2>{title}</h2>
    <p class="soft">{line}</p>
    <div class="choices">
      {#each calls as { action, name } (action)}
        <Button disabled={!you.legal.includes(action)} onclick={() => onact(action)}>
          {question?.keen ? "Go for it" : `Bid ${name}`}
        </Button>
      {/each}
      {#if question}
        <Button kind="primary" onclick={() => onact("look")}>
          {question.call.action === "blind" ? "No, look first" : "See our cards"}
        </Button>
      {:else}
        <Button kind="primary" onclick={onlook}>See my cards</Button>
      {/if}
    </div>
  </div>
{/key}

<style>
  .blind {
    display: grid;
    gap: 4px;
    text-align: center;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .choices {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
    margin-top: 4px;
  }
  .choices > :global(.button) {
    padding-inline: 0.6em;
  }
  :global(.left-handed) .choices > :global(.primary) {
    order: -1;
  }
  p {
    line-height: 1.2;
  }
</style>
