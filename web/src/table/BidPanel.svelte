<!-- @component
Choose a bid, then confirm it. A forbidden bid says why. In team bidding the first of a side says its
sure tricks and possibles, and the second names the contract.
-->
<script lang="ts">
  import type { You } from "../api/messages";
  import { bidLabel, capitalised, worded } from "../app/words";
  import Button from "../ui/Button.svelte";
  import { offerFocus } from "../ui/focus";
  import BidKey from "./BidKey.svelte";
  import { estimateWords } from "./talk";

  interface Props {
    you: You;
    /** A line on the bids so far, already worded. */
    context: string;
    onbid: (bid: number | string) => void;
  }

  let { you, context, onbid }: Props = $props();

  /** Where 0 means no sure tricks, nil needs a key of its own. */
  const NIL_KEY = -1;
  const POSSIBLES = [0, 1, 2, 3];

  const estimating = $derived(you.team_role === "estimate");
  const legal = $derived(you.bids.filter((option) => !option.refusal));
  let picked = $state<number>();
  let possibles = $state(0);
  const chosen = $derived(picked ?? (legal.length === 1 ? legal[0].bid : undefined));
  let form: HTMLFormElement;

  /** What the button would send, its words, and the rule against it. */
  const offer = $derived.by(() => {
    if (chosen === undefined) return undefined;
    if (estimating && chosen !== NIL_KEY) {
      const action = `${chosen}+${possibles}`;
      const refusal = you.legal.includes(action) ? null : "That is more tricks than there are";
      return { action, words: capitalised(estimateWords(chosen, possibles)), refusal };
    }
    const { bid, refusal } = you.bids[Math.max(chosen, 0)];
    const words = you.team_role && bid ? `We’ll go ${bid}` : `Bid ${bidLabel(bid)}`;
    return { action: bid, words, refusal };
  });

  const radio = (selector: string) =>
    form.querySelector<HTMLElement>(`input[name="bid"]${selector}`);
  $effect(() => offerFocus(radio('[aria-disabled="false"]')));

  /** Digits choose a bid: 1 then 2 is twelve. N is nil, and + or P adds a possible. */
  function type({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (ctrlKey || metaKey || document.querySelector("dialog")) return;
    if (/^[+p]$/i.test(key)) possibles = (possibles + 1) % POSSIBLES.length;
    if (!/^[\dn]$/i.test(key)) return;
    const digit = Number(key);
    if (Number.isNaN(digit)) picked = estimating ? NIL_KEY : 0;
    else picked = picked === 1 && 10 + digit < you.bids.length ? 10 + digit : digit;
    radio(`[value="${picked}"]`)?.focus();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (offer && !offer.refusal) onbid(offer.action);
  }
</script>

<svelte:window onkeydown={type} />

{#snippet key(bid: number, label: string, refusal?: string | null, note?: string | null)}
  <BidKey
    name="bid"
    value={bid}
    {label}
    {note}
    {refusal}
    checked={chosen === bid}
    onchange={() => (picked = bid)}
  />
{/snippet}

<form bind:this={form} onsubmit={submit} style:--columns={Math.ceil(you.bids.length / 2)}>
  <div class="keys" role="radiogroup" aria-label={estimating ? worded("Sure tricks") : "Your bid"}>
    {#each you.bids as { bid, refusal, note } (bid)}
      {#if estimating}
        {@render key(bid, String(bid))}
      {:else}
        {@render key(bid, capitalised(bidLabel(bid)), refusal, note)}
      {/if}
    {/each}
  </div>
  {#if estimating}
    <div class="keys">
      {#if you.legal.includes(0)}{@render key(NIL_KEY, "Nil")}{/if}
      <p class="and" id="possibles">Possibles</p>
      <div class="possibles" role="radiogroup" aria-labelledby="possibles">
        {#each POSSIBLES as count (count)}
          <BidKey
            name="possibles"
            label={count ? `+${count}` : "No"}
            checked={possibles === count}
            onchange={() => (possibles = count)}
          />
        {/each}
      </div>
    </div>
  {/if}
  <div class="confirm">
    <p class={offer?.refusal ? "bad" : "soft"} role="status">
      {offer?.refusal ? worded(offer.refusal) : context}
    </p>
    {#if you.legal.includes("throw-in")}
      <Button size="small" onclick={() => onbid("throw-in")}>Throw in</Button>
    {/if}
    <Button kind="primary" type="submit" disabled={!offer || !!offer.refusal}>
      {offer?.words ?? "Bid"}
    </Button>
  </div>
</form>

<style>
  form {
    display: grid;
    gap: 8px;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    align-items: center;
    gap: 4px;
  }
  .and {
    grid-column: 2 / span 2;
    padding: 0 4px 0 0;
    font-weight: 600;
    text-align: right;
  }
  .possibles {
    display: contents;
  }
  .confirm {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .confirm > :global(.button) {
    --height: var(--touch);
    min-width: 6em;
    max-width: 55%;
    padding-inline: 0.85em;
  }
  p {
    flex: 1;
    padding-left: 4px;
    font-size: 0.88em;
    line-height: 1.15;
  }
  @media (orientation: portrait) and (max-height: 740px), (max-height: 500px) {
    form {
      gap: 4px;
    }
  }
</style>
