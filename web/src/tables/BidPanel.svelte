<!-- @component
Choose a bid, then confirm it. A forbidden bid says why. In team bidding the first of a side says its
sure tricks and possibles, and the second names the contract.
-->
<script lang="ts">
  import { tick } from "svelte";
  import type { You } from "../api/messages";
  import { term, worded } from "../app/terms";
  import { bidLabel, capitalised } from "../app/words";
  import Button from "../ui/Button.svelte";
  import { offerFocus } from "../ui/focus";
  import BidKey from "./BidKey.svelte";
  import { KEY_GAP, keypad } from "./keypad";
  import { estimateWords } from "./talk";

  interface Props {
    you: You;
    /** Where the rules have no nil, it has no key. */
    hasNil: boolean;
    /** A line on the bids so far, already worded. */
    context: string;
    onbid: (bid: number | string) => void;
  }

  let { you, hasNil, context, onbid }: Props = $props();

  const estimating = $derived(you.team_role === "estimate");
  /** Where 0 means no sure tricks, nil needs a key of its own. */
  const nilKey = $derived(estimating ? -1 : 0);
  const keys = $derived.by(() => {
    if (!estimating) return you.bids.filter(({ bid }) => bid || hasNil || you.legal.includes(0));
    const sure = you.bids.map(({ bid }) => bid);
    const bids = you.legal.includes(0) ? [nilKey, ...sure] : sure;
    return bids.map((bid) => ({ bid, refusal: null, note: null }));
  });
  const legal = $derived(you.bids.filter((option) => !option.refusal));
  let picked = $state<number>();
  let added = $state(0);
  const chosen = $derived(picked ?? (legal.length === 1 ? legal[0].bid : undefined));
  const mayHave = (count: number) => you.legal.includes(`${chosen}+${count}`);
  const possibles = $derived(mayHave(added) ? added : 0);
  const canAddPossible = $derived(mayHave(possibles + 1));
  const addPossible = () => (added = canAddPossible ? possibles + 1 : 0);
  let form: HTMLFormElement;

  let width = $state(Infinity);
  const { columns, low, high } = $derived(keypad(keys, width));
  /** The page that the player has turned to. Until they do, it follows their choice. */
  let turnedHigh = $state<boolean>();
  const showsHigh = $derived(!!high.length && (turnedHigh ?? (chosen ?? 0) > low.at(-1)!.bid));

  /** What the button would send, its words, and the rule against it. */
  const offer = $derived.by(() => {
    if (chosen === undefined) return undefined;
    if (estimating && chosen !== nilKey) {
      const action = `${chosen}+${possibles}`;
      return { action, words: capitalised(estimateWords(chosen, possibles)), refusal: null };
    }
    const { bid, refusal } = you.bids[Math.max(chosen, 0)];
    const words = you.team_role && bid ? `We’ll go ${bid}` : `Bid ${bidLabel(bid)}`;
    return { action: bid, words, refusal };
  });

  const radio = (selector: string) =>
    form.querySelector<HTMLElement>(`input[name="bid"]${selector}`);
  $effect(() => offerFocus(radio('[aria-disabled="false"]')));

  /** Digits choose a bid: 1 then 2 is twelve. N is nil, and + or P adds a possible. */
  async function type({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (ctrlKey || metaKey || document.querySelector("dialog")) return;
    if (/^[+p]$/i.test(key)) addPossible();
    if (!/^[\dn]$/i.test(key)) return;
    const digit = Number(key);
    if (Number.isNaN(digit)) picked = nilKey;
    else picked = picked === 1 && 10 + digit < you.bids.length ? 10 + digit : digit;
    turnedHigh = undefined;
    await tick();
    radio(`[value="${picked}"]`)?.focus();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (offer && !offer.refusal) onbid(offer.action);
  }
</script>

<svelte:window onkeydown={type} />

<form bind:this={form} onsubmit={submit}>
  <div
    class="keys"
    role="radiogroup"
    aria-label={estimating ? `Sure ${term("tricks")}` : "Your bid"}
    style:--columns={columns}
    style:gap="{KEY_GAP}px"
    bind:clientWidth={width}
  >
    {#each showsHigh ? high : low as { bid, refusal, note } (bid)}
      <BidKey
        name="bid"
        value={bid}
        label={bid === nilKey ? "Nil" : String(bid)}
        {note}
        refusal={worded(refusal)}
        checked={chosen === bid}
        onchange={() => ([picked, turnedHigh] = [bid, showsHigh])}
      />{/each}
    {#if high.length}<button type="button" onclick={() => (turnedHigh = !showsHigh)}>
        {showsHigh ? "Less" : "More"}
      </button>{/if}
  </div>
  <div class="confirm">
    {#if estimating && chosen !== undefined && chosen !== nilKey}
      <Button size="small" onclick={addPossible}>
        {canAddPossible ? "+ A possible" : "No possibles"}
      </Button>
    {:else}
      <p class={offer?.refusal ? "bad" : "soft"} role="status">
        {offer?.refusal ? worded(offer.refusal) : context}
      </p>
    {/if}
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
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
  .keys > button {
    border-radius: 10px;
    box-shadow: inset 0 0 0 2px var(--raised);
    font-size: 0.88em;
    font-weight: 600;
  }
  .confirm {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .confirm > :global(.button) {
    --height: var(--touch);
    min-width: 5.4em;
    max-width: 55%;
    padding-inline: 0.85em;
  }
  :global(.left-handed) .confirm {
    flex-direction: row-reverse;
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
