<!-- @component A game's review: the choices that mattered most, then its course, its luck and its hands. -->
<script lang="ts">
  import type { Seat } from "../../api/messages";
  import { call } from "../../api/transport";
  import { go } from "../../app/router.svelte";
  import { nounFor } from "../../app/words";
  import Button from "../../ui/Button.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import CheckDeals from "../CheckDeals.svelte";
  import OwnSeat from "../OwnSeat.svelte";
  import PastPlayers from "../PastPlayers.svelte";
  import { aboutGame, outcomeOf } from "../summaries";
  import Columns from "../../ui/Columns.svelte";
  import Figures from "../../ui/Figures.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Pending from "../../ui/Pending.svelte";
  import { Fetched } from "../../app/requests.svelte";
  import { percent } from "../../coach/words";
  import { gameAddress, handAddress } from "./addresses";
  import ChanceChart from "./ChanceChart.svelte";
  import Choices from "./Choices.svelte";
  import HandList from "./HandList.svelte";
  import LuckTable from "./LuckTable.svelte";
  import { Reviewing, seatingOf } from "./reviewing.svelte";

  let { id, seat, table }: { id: string; seat?: Seat; table?: string } = $props();

  const game = new Fetched(() => call("get_game", { game_id: id }));
  const reviewing = new Reviewing(() => ({ id, seat }));

  const detail = $derived(game.value);
  const { done, progress = 0, review } = $derived({ ...reviewing.value });
  const context = $derived({ seat, table });
  const reviewed = $derived(review?.hands.length ?? 0);

  /** Naming the new seat in the address starts its review afresh. */
  async function reopen() {
    await game.load();
    go(gameAddress(id, { seat: game.value?.summary.seat, table }).slice(1), { replace: true });
  }
</script>

<Screen title="Review" back={table ? `#/t/${table}` : "#/history"} wide>
  {#if !detail}
    <Pending request={game} text="Opening the game…" />
  {:else if !detail.sheet.length}
    <Panel title={outcomeOf(detail.summary)} line={aboutGame(detail.summary)}>
      <p>A hand can be reviewed once it is over, and this game has none yet.</p>
    </Panel>
    <PastPlayers {id} />
  {:else}
    {const seating = $derived(seatingOf(detail, review?.seat))}
    <Columns>
      <div class="stack">
        <Panel title={outcomeOf(detail.summary)} line={aboutGame(detail.summary)}>
          {#if review && reviewed}
            <Figures
              figures={[
                { name: nounFor(review.choices, "Choice"), value: review.choices },
                { name: nounFor(review.mistakes, "Mistake"), value: review.mistakes },
                { name: "Lost per choice", value: percent(review.mean_loss, 1) },
              ]}
            />
          {/if}
          {#if detail.summary.imported}<OwnSeat {detail} onchanged={reopen} />{/if}
          {#if !done}
            <Pending
              request={reviewing}
              text="Reviewing hand {reviewed + 1} of {detail.sheet.length}…"
              {progress}
            />
          {/if}
          {#if detail.summary.finished && (detail.summary.compared || detail.summary.kind === "challenge")}
            <Button icon="trophy" href="#/games/{id}/challenge">Compare results</Button>
          {/if}
          {#if detail.summary.finished && detail.summary.checkable}<CheckDeals {id} />{/if}
        </Panel>
        <Panel
          title="What mattered most"
          line="The winning chance that each choice lost, judged only from what the seat could see then."
        >
          {#if review?.key_moments.length}
            <Choices
              full
              {seating}
              prices={review.key_moments}
              onchoose={({ hand, step }) => go(handAddress(id, hand, context, step).slice(1))}
            />
          {:else if done}
            <p class="good">No mistakes: every choice was the best, or too close to call.</p>
          {:else}
            <p>Nothing so far.</p>
          {/if}
          {#if review?.key_moments.length && review.seat === detail.summary.seat}
            <p><a href="#/puzzles">Your mistakes come back as puzzles.</a></p>
          {/if}
        </Panel>
      </div>
      <div class="stack">
        <Panel title="Chance of winning" line="After each hand, between equal players.">
          <ChanceChart {detail} {seating} />
        </Panel>
        {#if review && reviewed}
          <Panel
            title="Luck and skill"
            line="The winning chance that came with the deals, and what everyone's choices then added or took away."
          >
            <LuckTable luck={review.luck} {seating} />
          </Panel>
        {/if}
        <Panel title="Step through a hand">
          <HandList {detail} {reviewing} {seating} {context} />
          <Segmented
            label="Whose choices to review"
            value={seat ?? detail.summary.seat}
            options={seatingOf(detail).seats.map(({ seat, name }) => ({
              value: seat,
              label: name,
            }))}
            onchange={(seat) => go(gameAddress(id, { seat, table }).slice(1), { replace: true })}
          />
        </Panel>
        <PastPlayers {id} />
      </div>
    </Columns>
  {/if}
</Screen>
