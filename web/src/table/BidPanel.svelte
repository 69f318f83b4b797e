<!-- @component Choose a bid, then confirm it. A forbidden bid says why. -->
<script lang="ts">
  import type { BidOption } from "../api/messages";
  import { bidLabel, capitalised, worded } from "../app/words";
  import Button from "../ui/Button.svelte";
  import { offerFocus } from "../ui/focus";

  interface Props {
    options: BidOption[];
    /** A line on the bids so far. */
    context: string;
    onbid: (bid: number) => void;
  }

  let { options, context, onbid }: Props = $props();

  const legal = $derived(options.filter((option) => !option.refusal));
  let picked = $state<number>();
  const chosen = $derived(
    options.find(({ bid }) => bid === picked) ?? (legal.length === 1 ? legal[0] : undefined),
  );
  let form: HTMLFormElement;

  const radio = (selector: string) => form.querySelector<HTMLElement>(`input${selector}`);
  $effect(() => offerFocus(radio('[aria-disabled="false"]')));

  /** Digits choose a bid: 1 then 2 is twelve. */
  function type(event: KeyboardEvent) {
    if (
      !/^[\dn]$/i.test(event.key) ||
      event.ctrlKey ||
      event.metaKey ||
      document.querySelector("dialog")
    )
      return;
    const digit = Number(event.key) || 0;
    const teen = picked === 1 && /\d/.test(event.key) && 10 + digit < options.length;
    picked = teen ? 10 + digit : digit;
    radio(`[value="${picked}"]`)?.focus();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (chosen && !chosen.refusal) onbid(chosen.bid);
  }
</script>

<svelte:window onkeydown={type} />

<form bind:this={form} onsubmit={submit}>
  <div
    class="bids"
    role="radiogroup"
    aria-label="Your bid"
    style:--columns={Math.ceil(options.length / 2)}
  >
    {#each options as { bid, refusal } (bid)}
      <label>
        <input
          type="radio"
          name="bid"
          value={bid}
          checked={chosen?.bid === bid}
          aria-disabled={!!refusal}
          title={refusal}
          onchange={() => (picked = bid)}
        />
        {capitalised(bidLabel(bid))}
      </label>
    {/each}
  </div>
  <div class="confirm">
    <p class={chosen?.refusal ? "bad" : "soft"} role="status">
      {worded(chosen?.refusal ?? context)}
    </p>
    <Button kind="primary" type="submit" disabled={!chosen || !!chosen.refusal}>
      {chosen ? `Bid ${bidLabel(chosen.bid)}` : "Bid"}
    </Button>
  </div>
</form>

<style>
  form {
    display: grid;
    gap: 8px;
  }
  .bids {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 4px;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    height: clamp(var(--touch), 5.4vh, 56px);
    border-radius: 10px;
    background: var(--raised);
    font-size: 1.12em;
    font-weight: 600;
  }
  label:has(:checked) {
    color: var(--on-accent);
    background: var(--accent);
  }
  label:has([aria-disabled="true"]) {
    color: #17261f66;
    background: none;
    font-weight: 400;
  }
  label:has([aria-disabled="true"]:checked) {
    box-shadow: inset 0 0 0 2px var(--bad);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    outline-offset: 0;
    appearance: none;
    cursor: pointer;
  }
  .confirm > :global(.button) {
    --height: var(--touch);
  }
  .confirm {
    display: grid;
    grid-template-columns: 1fr minmax(6em, auto);
    align-items: center;
    gap: 8px;
  }
  p {
    padding-left: 4px;
    font-size: 0.88em;
    line-height: 1.15;
  }
  @media (orientation: portrait) and (max-height: 740px) {
    :global(.crowded) form {
      gap: 4px;
    }
  }
</style>
