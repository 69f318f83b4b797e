<script lang="ts">
  import { worded } from "../app/words";
  import Button from "../ui/Button.svelte";
  import { offerFocus } from "../ui/focus";

  let { myTurn, onlook, onblind }: { myTurn: boolean; onlook: () => void; onblind: () => void } =
    $props();
</script>

<div class="blind" {@attach (panel) => offerFocus(panel.querySelector<HTMLElement>(".primary"))}>
  <h2>Blind nil?</h2>
  <p class="soft">
    {myTurn
      ? worded("Bid to take no tricks before you look, for double the stake.")
      : "To bid it, leave your cards face down until your turn."}
  </p>
  <div class="choices">
    <Button disabled={!myTurn} onclick={onblind}>Bid blind nil</Button>
    <Button kind="primary" onclick={onlook}>See my cards</Button>
  </div>
</div>

<style>
  .blind {
    display: grid;
    gap: 4px;
    text-align: center;
  }
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin-top: 4px;
  }
</style>
