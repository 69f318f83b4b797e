<!-- @component Fetches a finished hand and its review, for the stepper. -->
<script lang="ts">
  import type { Seat } from "../../api/messages";
  import { call } from "../../api/transport";
  import Screen from "../../ui/Screen.svelte";
  import Pending from "../../ui/Pending.svelte";
  import { Fetched } from "../../app/requests.svelte";
  import { gameAddress } from "./addresses";
  import { Reviewing } from "./reviewing.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    id: string;
    hand: string;
    step?: string;
    seat?: Seat;
    table?: string;
  }

  let { id, hand, step, seat, table }: Props = $props();

  const game = new Fetched(() => call("get_game", { game_id: id }));
  const replay = new Fetched(() => call("get_hand", { game_id: id, number: Number(hand), seat }));
  const reviewing = new Reviewing(() => ({ id, seat, first: Number(hand) }));
  const context = $derived({ seat, table });
</script>

{#if game.value && replay.value}
  <Stepper detail={game.value} replay={replay.value} {reviewing} {context} start={Number(step)} />
{:else}
  <Screen title="Review" back={gameAddress(id, context)}>
    <Pending request={game.value ? replay : game} text="Laying out the hand…" />
  </Screen>
{/if}
