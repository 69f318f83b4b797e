<!-- @component Entering a position: the cards, by tapping or typing, then all that surrounds them. -->
<script lang="ts">
  import type { ReadPosition, Seat } from "../../api/messages";
  import { player } from "../../api/player.svelte";
  import { countOf, SEAT_NAMES } from "../../app/words";
  import RulesPicker from "../../rules/RulesPicker.svelte";
  import { inFull, titleOf, type Options } from "../../rules/setup.svelte";
  import Button from "../../ui/Button.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import Columns from "../../ui/Columns.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { handText } from "./address";
  import Assumptions from "./Assumptions.svelte";
  import type { Board } from "./board.svelte";
  import CardGrid from "./CardGrid.svelte";

  let { board, read }: { board: Board; read: ReadPosition } = $props();

  let seat = $state<Seat>("S");
  const { entry } = $derived(board);
  const { rules, deck } = $derived(read);
  const seats = $derived(rules.seats.map((value) => ({ value, label: SEAT_NAMES[value] })));
  /** Overwritten by a tap, so that a second tap need not wait for the app to read the first. */
  let held: string[] = $derived(read.hands[seat] ?? []);
  const elsewhere = $derived(
    rules.seats.flatMap((other) => (other === seat ? [] : (read.hands[other] ?? []))),
  );
  const free = $derived(deck.map(({ card }) => card).filter((card) => !elsewhere.includes(card)));
  const counts = $derived([
    ["scores", "Score"] as const,
    ["bags", "Bags"] as const,
    ...(rules.options.two_sets ? [["sets", "Sets running"] as const] : []),
    ...(rules.options.set_limit && !rules.options.two_sets ? [["sets", "Sets"] as const] : []),
  ]);

  /** A diagram is taken apart, so that each of its hands can be changed alone. */
  const texts = $derived(
    read.from_diagram && board.settled
      ? Object.fromEntries(rules.seats.map((one) => [one, handText(read.hands[one] ?? [])]))
      : entry.hands,
  );

  const setHand = (text: string) => board.change({ hands: { ...texts, [seat]: text } });

  /** The field would run a diagram's lines together. */
  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!text.includes("\n")) return;
    event.preventDefault();
    // Past four lines, one for each suit, it holds other seats' cards too.
    if (text.split("\n").length > 5) board.change({ hands: { [seat]: text } });
    else setHand(text.replace(/\s*\n/g, " "));
  }

  function toggle(card: unknown) {
    held = free.filter((one) => (one === card) !== held.includes(one));
    setHand(handText(held));
  }

  function setRules(options: Options) {
    const changes = (from: Options) =>
      Object.entries(inFull(options)).filter(([name, value]) => from[name] !== value);
    const preset = player.catalogue.presets.find((one) => !changes(one.rules.options).length);
    const chosen = preset ? { preset: preset.id } : Object.fromEntries(changes(inFull({})));
    const sameTable = inFull(options).table === rules.options.table;
    seat = sameTable ? seat : "S";
    const reseated = { dealer: null, scores: [], bags: [], sets: [], hands: { S: texts.S } };
    board.change({ rules: chosen, ...(!sameTable && { ...reseated, discards: {} }) });
  }

  function setCount(name: "scores" | "bags" | "sets", place: number, value: number) {
    const numbers = rules.sides.map((_, side) => (side === place ? value : entry[name][side]) || 0);
    board.change({ [name]: numbers });
  }
</script>

<Columns>
  <Panel
    title="The cards"
    line="Your own are enough. You can also paste a diagram of all four hands."
  >
    <Segmented label="Whose cards" bare bind:value={seat} options={seats} />
    <label class="field">
      {SEAT_NAMES[seat]}: {held.length} of {countOf(rules.hand_size, "card")}
      <input
        value={texts[seat] ?? ""}
        onpaste={paste}
        oninput={({ currentTarget }) => setHand(currentTarget.value)}
        placeholder="Tap below, or type A94.K8.A73.QT652"
        maxlength="600"
        autocapitalize="characters"
        spellcheck="false"
      />
    </label>
    <Assumptions {read} />
    {#if free.length === rules.hand_size && held.length < free.length}
      <Button onclick={() => setHand(handText(free))}>Give {SEAT_NAMES[seat]} the rest</Button>
    {/if}
    <CardGrid label="The deck" actions={free} {deck} chosen={held} onpick={toggle} />
    {#if rules.seats.length === 2}
      <label class="field">
        The cards that {SEAT_NAMES[seat]} discarded in the draw
        <input
          value={entry.discards[seat] ?? ""}
          oninput={({ currentTarget }) =>
            board.change({ discards: { ...entry.discards, [seat]: currentTarget.value } })}
          maxlength="200"
          autocapitalize="characters"
          spellcheck="false"
        />
      </label>
    {/if}
  </Panel>
  <div class="stack">
    <Panel title="So far" line="Type these now, or tap them in one by one at the next step.">
      <Segmented
        label="Dealer"
        value={read.dealer}
        options={seats}
        onchange={(dealer) => board.change({ dealer })}
      />
      {#each [["bids", "Bids, from the dealer's left", "3 nil 4 2"], ["plays", "Cards played, in order", "H3 HK H7 HA"]] as const as [name, label, placeholder] (name)}
        <label class="field">
          {label}
          <input
            value={entry[name]}
            oninput={({ currentTarget }) => board.change({ [name]: currentTarget.value })}
            {placeholder}
            maxlength="600"
            autocapitalize="characters"
            spellcheck="false"
          />
        </label>
      {/each}
      {#if rules.options.first_trick === "low-club-leads"}
        <Segmented
          label="Who holds the lowest club"
          value={entry.leader}
          options={seats}
          onchange={(leader) => board.change({ leader })}
        />
      {/if}
    </Panel>
    <Panel title="Score and rules">
      <div class="counts">
        {#each counts as [name, label] (name)}
          {#each rules.sides as side, place (side)}
            <label class="field">
              {label}, {side}
              <input
                type="number"
                placeholder="0"
                value={entry[name][place] || ""}
                onchange={({ currentTarget }) => setCount(name, place, currentTarget.valueAsNumber)}
              />
            </label>
          {/each}
        {/each}
        <label class="field">
          Hand number
          <input
            type="number"
            min="1"
            placeholder={rules.options.first_hand_bids_itself ? "2" : "1"}
            value={entry.hand_number}
            onchange={({ currentTarget }) =>
              board.change({ hand_number: currentTarget.valueAsNumber || null })}
          />
        </label>
      </div>
      <details>
        <summary>Rules: {titleOf(rules.options)}, to {rules.target}</summary>
        <div class="stack"><RulesPicker bind:rules={() => rules.options, setRules} /></div>
      </details>
    </Panel>
  </div>
</Columns>

<style>
  .counts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px 12px;
  }
  input {
    width: 100%;
  }
  summary {
    align-content: center;
    min-height: var(--touch);
    font-weight: 500;
    cursor: pointer;
  }
</style>
