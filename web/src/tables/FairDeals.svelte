<!-- @component The seed's fingerprint during a game, and the check of every deal after it. -->
<script lang="ts">
  import type { Deal, Download, Proof } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { saveFile } from "../app/files";
  import { countOf } from "../app/words";
  import Button from "../ui/Button.svelte";
  import Icon from "../ui/Icon.svelte";
  import Problem from "../ui/Problem.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { dealAgain, dealMatches, digest } from "./proof";
  import type { Witnessed } from "./witness.svelte";

  interface Props {
    seedHash: string;
    /** Null until the game is over. */
    proof: Proof | null;
    /** How many hands were played. */
    hands: number;
    /** What this browser saw of the game, if it was played here. */
    seen: Witnessed | undefined;
    record: () => Promise<Download>;
    onclose: () => void;
  }

  let { seedHash, proof, hands, seen, record, onclose }: Props = $props();

  const hash = $derived(seen?.hash ?? seedHash);

  function agrees(proof: Proof, deal: Deal | undefined): boolean {
    if (!deal || !dealMatches(proof, deal)) return false;
    const held = seen?.hands[deal.number];
    return (
      !held || dealAgain(proof, deal).some((cards) => held.every((card) => cards.includes(card)))
    );
  }

  const checks = $derived(
    proof && [
      { name: "The seed", against: "the fingerprint", passed: digest(proof.seed) === hash },
      ...Array.from({ length: hands }, (_, index) => index + 1).map((number) => ({
        name: `Hand ${number}`,
        against: seen?.hands[number] ? "the cards you held" : "the record",
        passed: agrees(
          proof,
          proof.deals.find((deal) => deal.number === number),
        ),
      })),
    ],
  );

  const saving = new Task();
  const save = () => saving.run(async () => saveFile(await record()));
</script>

<Sheet title="Fair deals" {onclose}>
  {#if checks}
    {#if checks.every((check) => check.passed)}
      <p class="good">
        <b>Every deal matches.</b> This page dealt {countOf(hands, "hand")} again from the seed, by itself.
      </p>
    {:else}
      <p class="bad"><b>The deals do not match the seed.</b></p>
    {/if}
    <ul>
      {#each checks as { name, against, passed } (name)}
        <li class={passed ? "good" : "bad"}>
          <Icon name={passed ? "check" : "close"} size={18} />{name}
          {passed ? "matches" : "does not match"}
          {against}
        </li>
      {/each}
    </ul>
  {:else}
    <p><b>Every hand of this game was shuffled before the first card was dealt.</b></p>
    <p>
      The shuffles are sealed, like an envelope left on the table, so nothing can change them to
      suit the score. The bots see only their own cards.
    </p>
    <p>
      When the game ends the envelope is opened. It holds the seed, a secret from which every deal
      follows, and this page deals each hand again to check it. The fingerprint below is the seal:
      no other seed fits it.
    </p>
  {/if}
  <div class="field">Fingerprint (SHA-256)<code>{hash}</code></div>
  {#if proof}<div class="field">Seed<code>{proof.seed}</code></div>{/if}
  <p class="soft">
    A match proves that no deal was changed once the game began. It does not prove that the seed was
    picked at random, or that whoever runs the server did not look at the cards.
  </p>
  {#if proof}
    <Button icon="download" onclick={save}>Save the record</Button>
    <Problem text={saving.problem} />
  {/if}
</Sheet>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  code {
    padding: 8px 12px;
    border-radius: 10px;
    background: var(--surface);
    font-size: 0.82rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
