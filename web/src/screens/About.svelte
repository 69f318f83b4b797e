<script lang="ts">
  import { term } from "../app/terms";
  import Screen from "../ui/Screen.svelte";

  const KEYS = {
    "← →": "Move along your cards, or the bids",
    Enter: "Play the card, or confirm the bid",
    "0 to 9": "Choose a bid: 0 or N is nil, and 1 then 2 is twelve",
    Tab: `Reach the menu, the last ${term("trick")} and the score sheet`,
    Esc: "Close a sheet",
  };
</script>

<Screen title="About">
  <section class="panel stack">
    <h2>Free, and yours</h2>
    <p>
      Spades is open source, under the MIT licence. It has no ads or accounts, and this page talks
      only to the server that sent it.
    </p>
  </section>
  <section class="panel stack">
    <h2>Playing by keyboard</h2>
    <dl>
      {#each Object.entries(KEYS) as [key, use] (key)}<dt><b>{key}</b></dt>
        <dd>{use}</dd>{/each}
    </dl>
  </section>
  <section class="panel stack">
    <h2>Credits</h2>
    <p>
      The kings, queens and jacks are from Adrian Kennard’s deck (CC0), recoloured. The typeface is
      Outfit, by the Outfit Project Authors (SIL Open Font License).
    </p>
    <p><a href="./licences.txt">The licences of everything in this page</a></p>
  </section>
</Screen>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 18px;
    margin: 0;
  }
  dd {
    margin: 0;
  }
</style>
