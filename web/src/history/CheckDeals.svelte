<!-- @component Checks a finished game's deals against its seed, long after its table has moved on. -->
<script lang="ts">
  import type { PastDeals } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import FairDeals from "../tables/FairDeals.svelte";
  import { witnessed } from "../tables/witness.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";

  let { id }: { id: string } = $props();

  const opening = new Task();
  let deals = $state.raw<PastDeals>();
  const open = () => opening.run(async () => (deals = await call("get_deals", { game_id: id })));
</script>

<Button size="small" icon="shield" onclick={open}>Check the deals</Button>
<Problem text={opening.problem} />
{#if deals}
  <FairDeals
    seedHash={deals.seed_hash}
    proof={deals.proof}
    hands={deals.hands}
    seen={witnessed(deals.code, deals.number)}
    record={() => call("export_game", { game_id: id })}
    onclose={() => (deals = undefined)}
  />
{/if}
